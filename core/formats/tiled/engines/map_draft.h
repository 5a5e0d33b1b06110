#pragma once

#include "core/render/tile_art.h"

namespace mapwright {

/// A level converted to Tiled's model. Terrain is stored as tile layers, and entities as tile
/// objects. All objects have an id and are in `paint`. A level with layers offset by half a cell
/// gets an extra column and row, because all layers of a map have the map's size.
struct MapDraft {
    Level level;
    /// The id of the hidden collision layer, or 0 if there is none. The layer has the same offset
    /// as the cells that the checks use.
    int collisionLayer = 0;
    /// In side view, the ids of the hidden layers that mark the other kinds of cell. The level's
    /// Conventions::kinds then name only these.
    QMap<SideKind, int> kindLayers;
    /// The tileset of the layer of terrain data, if the export has made one. See terrain_data.h.
    QList<Tileset> addedTilesets;
};

/// Returns the names of the layers that an export may leave out, which are all but those of its
/// collision.
QStringList omittableLayerNames(const Project& project, const Level& level);

MapDraft draftMap(const Project& project, const Level& level, TileArt& art,
                  const ExportSettings& settings, QStringList& warnings);

} // namespace mapwright
