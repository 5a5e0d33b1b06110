#pragma once

#include "core/formats/export_ids.h"
#include "core/render/tile_art.h"

namespace mapwright {

/// A level with nothing left to derive, from which any format can be written. It has no terrain,
/// base or paint to tell apart: only tiles, objects and images, as the editor shows them.
///
/// Sizes, the grid and the rules are still those of the source level. For collision, use
/// walkableCells() of that level, which lie at gridOffsetOf().
struct BakedLevel {
    /// Bottom first. Each terrain layer has become a tile layer for each layer of the theme that
    /// has tiles. Objects are all in ObjectLayer::paint, each with its stable id. An entity has all
    /// the fields of its type, and its sprite in `tile`.
    std::vector<Layer> layers;
    /// The level's own. Here and in the layers, object references hold the stable ids.
    Properties properties;
    /// The size of the largest tile grid. A layer whose tiles sit on the corners of the cells is
    /// offset by half a cell, and has one more column and row than the level.
    QSize tileGridSize;
    /// The theme's tile for marking a cell that blocks.
    TileRef collisionTile;
    /// Ids for the layers and objects that a format adds.
    int nextLayerId = 1;
    ExportIds ids;
};

MAPWRIGHT_EXPORT BakedLevel bakeLevel(const Project& project, const Level& level, TileArt& art);

/// Rectangles that cover each cell with a 0 once, and no other. Each is as wide as it can be, and
/// then as tall.
MAPWRIGHT_EXPORT QList<QRect> mergeBlockedCells(Raster<quint8> walkable);

} // namespace mapwright
