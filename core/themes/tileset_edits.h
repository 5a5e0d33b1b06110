#pragma once

#include "core/model/project.h"

/// Changes to a project's own tilesets. Each throws Error with the cause, and
/// then leaves the project as it was.
namespace mapwright {

/// Refuses while a level, a theme or the legend has one of its tiles.
MAPWRIGHT_EXPORT void removeTileset(Project& project, int tilesetId);

/// Whether an image of that size has all the tileset's columns and rows, and more.
MAPWRIGHT_EXPORT bool hasImageGrown(const Tileset& tileset, QSize imageSize);

/// Takes in the new columns and rows. Tiles are renumbered everywhere, so each keeps its picture.
MAPWRIGHT_EXPORT void growTileset(Project& project, int tilesetId, QSize imageSize);

/// Replaces the tileset with the same id. If the new one is wider, tiles are renumbered everywhere.
void replaceTileset(Project& project, const Tileset& replacement);

/// Returns the Wang sets of that tileset with which the themes draw.
QList<WangSource> wangSourcesFrom(const Project& project, int tilesetId);

} // namespace mapwright
