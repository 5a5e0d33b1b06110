#pragma once

#include "core/model/project.h"

/// Reads files from Tiled up to 1.12. XML or JSON is detected from the extension and the content.
///
/// On failure, each function throws Error with the location and the cause, and leaves the project
/// unchanged. Callers add the file's name with aboutFile(). A missing image, tileset or template,
/// and anything that cannot be kept, adds a line to `warnings`. A tileset that the project already
/// has is not added again.
namespace mapwright {

/// Adds the map as a new level, and returns the level's id.
MAPWRIGHT_EXPORT int importTiledMap(Project& project, const QString& path, QStringList& warnings);

/// Adds the tileset, and returns its id.
MAPWRIGHT_EXPORT int importTiledTileset(Project& project, const QString& path,
                                        QStringList& warnings);

namespace tiled {

class Source;

/// Returns the map as a level. Adds its tilesets, entity types and classes to the source's project.
Level readMap(const Source& source, const QString& name);

} // namespace tiled

} // namespace mapwright
