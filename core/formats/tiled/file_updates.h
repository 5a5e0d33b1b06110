#pragma once

#include "core/formats/format.h"
#include "core/formats/tiled/syntax/dialect.h"

namespace mapwright {

/// Saves Tiled's own files. An update keeps the file's encoding, version and layout, and all that
/// Mapwright does not know. It is read back before it is returned. If it does not give the same
/// map, for example because the file is in UTF-16, the whole file is written anew. Each function
/// throws Error.

/// `map` must be baked, and have no entities.
SavedFile updatedMapFile(const Project& project, const Level& map, const QString& path);
SavedFile newMapFile(const Project& project, const Level& map, const QString& path,
                     TiledSyntax syntax);

SavedFile updatedTilesetFile(const Tileset& tileset);

QByteArray templateFile(const Project& project, const ObjectTemplate& written, TiledSyntax syntax);

} // namespace mapwright
