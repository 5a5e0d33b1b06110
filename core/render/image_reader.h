#pragma once

#include "core/base/export.h"

#include <QImage>

/// The one way in for image files. A name such as `sheet@2x.png` has no special meaning here.
namespace mapwright {

/// Returns a null image if the file cannot be read.
MAPWRIGHT_EXPORT QImage readImage(const QString& path);

/// Reads only the header. Returns an invalid size if the file cannot be read.
MAPWRIGHT_EXPORT QSize readImageSize(const QString& path);

/// Returns why the file cannot be used as an image, and what to do about it, without its name.
MAPWRIGHT_EXPORT QString imageFailure(const QString& path);

/// Whether the name is that of an image, even of a kind that cannot be read.
MAPWRIGHT_EXPORT bool isImageFile(const QString& path);

/// What to say of an image whose size is past the limits.
QString imageLimitRefusal();

} // namespace mapwright
