#pragma once

#include "core/formats/tiled/syntax/dialect.h"
#include "core/model/tileset.h"

#include <QDir>

namespace mapwright {

/// A tileset as a file of its own in `folder`. JSON throws Error for an image that has no file.
MAPWRIGHT_EXPORT QByteArray writeTsx(const Tileset& tileset, const QDir& folder);
MAPWRIGHT_EXPORT QByteArray writeTsx(const Tileset& tileset, const QDir& folder,
                                     XmlStrings strings);
MAPWRIGHT_EXPORT QByteArray writeTsj(const Tileset& tileset, const QDir& folder);

} // namespace mapwright
