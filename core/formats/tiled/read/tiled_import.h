#pragma once

#include "core/model/project.h"

/// Reads the files of Tiled up to 1.12, as XML or JSON according to their content.
///
/// Each function throws Error with the place and the cause, and then leaves the project as it was;
/// callers add the file's name through aboutFile(). A missing image, tileset or template, and
/// anything that cannot be kept, adds a line to `warnings`. A tileset that the project already
/// has is not added again.
namespace mapwright {

/// Adds the map as a new level, and returns the level's id.
MAPWRIGHT_EXPORT int importTiledMap(Project& project, const QString& path, QStringList& warnings);

/// Adds the tileset, and returns its id.
MAPWRIGHT_EXPORT int importTiledTileset(Project& project, const QString& path,
                                        QStringList& warnings);

} // namespace mapwright
