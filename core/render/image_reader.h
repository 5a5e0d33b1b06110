#pragma once

#include "core/base/export.h"

#include <QImage>

/// All image files are read through these functions. A name such as `sheet@2x.png` has no special
/// meaning here.
namespace mapwright {

/// Returns a null image if the file cannot be read.
MAPWRIGHT_EXPORT QImage readImage(const QString& path);

/// Reads only the header. Returns an invalid size if the file cannot be read.
MAPWRIGHT_EXPORT QSize readImageSize(const QString& path);

/// Returns a message that says why the file cannot be used as an image and how to fix it. The
/// message does not include the file's name.
MAPWRIGHT_EXPORT QString imageFailure(const QString& path);

/// Returns true if the path has an image extension, even of a format that cannot be read.
MAPWRIGHT_EXPORT bool isImageFile(const QString& path);

/// Returns the error message for an image that exceeds the size limits.
QString imageLimitMessage();

} // namespace mapwright
