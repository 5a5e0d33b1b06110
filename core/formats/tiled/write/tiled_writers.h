#pragma once

#include "core/formats/tiled/syntax/dialect.h"
#include "core/model/tileset.h"

#include <QDir>

namespace mapwright {

/// Returns the content of a separate tileset file in `folder`. writeTsj() throws Error for an image
/// that has no file.
MAPWRIGHT_EXPORT QByteArray writeTsx(const Tileset& tileset, const QDir& folder);
MAPWRIGHT_EXPORT QByteArray writeTsx(const Tileset& tileset, const QDir& folder,
                                     XmlStrings strings);
MAPWRIGHT_EXPORT QByteArray writeTsj(const Tileset& tileset, const QDir& folder);

} // namespace mapwright
