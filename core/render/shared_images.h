#pragma once

#include "core/base/export.h"

#include <QImage>
#include <memory>

namespace mapwright {

/// Returns the file's image with premultiplied alpha, or a null image if it cannot be read. While
/// anyone holds a large image and its file is unchanged, all threads get that one copy.
MAPWRIGHT_EXPORT std::shared_ptr<const QImage> sharedImage(const QString& path);

/// Makes the next sharedImage() read the file, even if it looks unchanged.
void forgetSharedImage(const QString& path);

} // namespace mapwright
