#pragma once

#include "core/render/tile_art.h"

namespace mapwright {

/// The level in Tiled's terms. Terrain has become tile layers and entities tile objects, all
/// objects have an id and are in `paint`, and a hidden layer says what blocks if that is wanted.
/// A level with layers half a cell off the grid gains a column and a row, as all of a map's layers
/// have its size.
Level bakeLevel(const Project& project, const Level& level, TileArt& art,
                ExportSettings::Collision collision, QStringList& warnings);

/// Rectangles that cover each cell with a 0 once, and no other. Each is as wide as it can be, and
/// then as tall.
MAPWRIGHT_EXPORT QList<QRect> mergeBlockedCells(Raster<quint8> walkable);

} // namespace mapwright
