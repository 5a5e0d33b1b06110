#pragma once

#include "core/formats/export_ids.h"
#include "core/render/tile_art.h"

namespace mapwright {

/// A level with all derived content computed, from which any format can be written. It has no
/// terrain, base or paint: only tiles, objects and images, as the editor shows them.
///
/// Take the sizes, the grid and the rules from the source level. For collision, use walkableCells()
/// of the source level; those cells are offset by gridOffsetOf().
struct BakedLevel {
    /// The layers, bottom first. Each terrain layer is replaced by one tile layer for each theme
    /// layer that has tiles, and more layers for the tiles of rules, as are auto layers. Their
    /// grids are packed. All objects are in ObjectLayer::paint and have stable ids. An entity has
    /// all the fields of its type, and its sprite in `tile`.
    std::vector<Layer> layers;
    /// The level's properties, with the fields of all levels and of its terrains. Here and in the
    /// layers, properties are plain, and object references use the stable ids. See
    /// plain_properties.h.
    Properties properties;
    /// The size of the largest tile grid. A layer whose tiles sit on the corners of the cells is
    /// offset by half a cell, and has one more column and row than the level.
    QSize tileGridSize;
    /// The theme's tile for marking a blocked cell.
    TileRef collisionTile;
    /// Ids for the layers and objects that a format adds.
    int nextLayerId = 1;
    ExportIds ids;
    /// The id of the terrain layer or auto layer that a layer was made from, by the id of that
    /// layer.
    QHash<int, int> sources;
};

/// Returns the fields of the level's terrains, named `terrain.KEY.FIELD`.
Properties terrainFieldsOf(const Legend& legend, const Level& level);

/// The tiles of `omittedRules` are left out, for a format that stores those rules.
MAPWRIGHT_EXPORT BakedLevel bakeLevel(const Project& project, const Level& level, TileArt& art,
                                      const QSet<int>& omittedRules = {});

/// Returns rectangles that cover exactly the cells with value 0, without overlap. Each rectangle is
/// made as wide as possible, and then as tall as possible.
MAPWRIGHT_EXPORT QList<QRect> mergeBlockedCells(Raster<quint8> walkable);

} // namespace mapwright
