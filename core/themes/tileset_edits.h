#pragma once

#include "core/model/project.h"
#include <functional>

/// Changes to a project's own tilesets. On failure, each function throws Error with the cause and
/// leaves the project unchanged.
namespace mapwright {

/// Removes the tileset. Throws Error if a level, a theme or the legend uses one of its tiles.
MAPWRIGHT_EXPORT void removeTileset(Project& project, int tilesetId);

/// Returns true if an image of this size has all the tileset's columns and rows, and more.
MAPWRIGHT_EXPORT bool hasImageGrown(const Tileset& tileset, QSize imageSize);

/// Adds the new columns and rows. Tiles are renumbered everywhere, so each keeps its picture.
MAPWRIGHT_EXPORT void growTileset(Project& project, int tilesetId, QSize imageSize);

/// Replaces the tileset with the same id. If the new one is wider, tiles are renumbered everywhere.
void replaceTileset(Project& project, const Tileset& replacement);

/// Returns the Wang sets of this tileset that the themes use.
QList<WangSource> wangSourcesFrom(const Project& project, int tilesetId);

/// Visits every reference to a tile from outside its tileset.
void forEachTileOf(Project& project, const std::function<void(TileRef&)>& visit);
/// Visits each Wang set that a theme or a recipe draws with.
void forEachWangSource(Project& project, const std::function<void(WangSource&)>& visit);

/// Renumbers the project's tilesets. One that `reference` has too, from the same file or else with
/// the same name, gets the id that it has there. The others get ids that `reference` does not use.
void matchTilesetIds(Project& project, const Project& reference);

} // namespace mapwright
