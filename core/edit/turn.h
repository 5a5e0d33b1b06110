#pragma once

#include "core/model/map_object.h"

#include <QRegion>

namespace mapwright {

enum class Turn { FlipX, FlipY, Clockwise, Anticlockwise };

/// Returns the transform that flips or rotates about `centre`.
MAPWRIGHT_EXPORT QTransform turnAbout(Turn turn, QPointF centre);

/// Returns the transform that flips or rotates `box` about its centre, rounded to whole cells.
MAPWRIGHT_EXPORT QTransform turnInPlace(Turn turn, const QRect& box);

/// Maps one cell or a region. The transform must map whole cells to whole cells.
MAPWRIGHT_EXPORT QPoint mapCell(const QTransform& transform, QPoint cell);
MAPWRIGHT_EXPORT QRegion mapCells(const QTransform& transform, const QRegion& cells);

/// Returns the tile with its image flipped or rotated.
MAPWRIGHT_EXPORT TileRef turnedTile(TileRef tile, Turn turn);

/// Applies `transform` to an object. `turn` must match the transform. Entities stay upright.
MAPWRIGHT_EXPORT void turnObject(MapObject& object, Turn turn, const QTransform& transform);

} // namespace mapwright
