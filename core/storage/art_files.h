#pragma once

#include "core/model/project.h"

/// Keeps a project's art in sync with its files. On failure, each function throws Error with the
/// cause and leaves the project unchanged.
namespace mapwright {

/// Changes all references to the image, tileset or template file `from` to `to`. A tileset that was
/// missing is read from the new path.
MAPWRIGHT_EXPORT void relocateArtFile(Project& project, const QString& from, const QString& to);

/// Returns the new path of `other`, assuming that it moved together with a file that moved from
/// `from` to `to`.
MAPWRIGHT_EXPORT QString pathAfterMove(const QString& other, const QString& from,
                                       const QString& to);

/// Reloads the tileset from a TSX or TSJ file. Its tiles keep their positions in the sheet.
MAPWRIGHT_EXPORT void rereadTileset(Project& project, int tilesetId, const QString& path);

} // namespace mapwright
