#pragma once

#include "core/model/map_object.h"

#include <QRegion>

namespace mapwright {

enum class Turn { FlipX, FlipY, Clockwise, Anticlockwise };

/// Turns the plane about `centre`.
MAPWRIGHT_EXPORT QTransform turnAbout(Turn turn, QPointF centre);

/// Turns `box` about its middle, or as near to that as keeps it on whole cells.
MAPWRIGHT_EXPORT QTransform turnInPlace(Turn turn, const QRect& box);

/// Where a transform that keeps cells whole takes one of them, or many.
MAPWRIGHT_EXPORT QPoint mapCell(const QTransform& transform, QPoint cell);
MAPWRIGHT_EXPORT QRegion mapCells(const QTransform& transform, const QRegion& cells);

/// The tile whose picture is this one's, turned.
MAPWRIGHT_EXPORT TileRef turnedTile(TileRef tile, Turn turn);

/// Takes an object along with `transform`, which does `turn`. Entities stay upright.
MAPWRIGHT_EXPORT void turnObject(MapObject& object, Turn turn, const QTransform& transform);

} // namespace mapwright
