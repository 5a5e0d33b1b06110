#pragma once

#include "core/model/tileset.h"
#include <QImage>
#include <functional>

namespace mapwright {

/// Changes to the data of single tiles. Shapes are in pixels from a tile's top left corner.

/// Calls `change` on the tile's data. An atlas keeps no entry for a tile whose data is all
/// defaults.
MAPWRIGHT_EXPORT void editTile(Tileset& tileset, int index,
                               const std::function<void(TileData&)>& change);

MAPWRIGHT_EXPORT QList<MapObject> collisionShapesOf(const TileData& tile);
/// Replaces the tile's shapes. Those that have no id get one.
MAPWRIGHT_EXPORT void setCollisionShapes(TileData& tile, QList<MapObject> shapes);

/// Returns shapes that outline the parts of the picture that are more than half opaque, to within
/// about a pixel: a rectangle where that fits exactly, and otherwise a polygon. Holes are filled,
/// and specks are left out.
MAPWRIGHT_EXPORT QList<MapObject> traceShapes(const QImage& picture);

} // namespace mapwright
