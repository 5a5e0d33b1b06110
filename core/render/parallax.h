#pragma once

#include "core/model/level.h"
#include "core/model/projection.h"

namespace mapwright {

/// Returns how far a game shifts the layer while the middle of its view is at `viewCentre`, as
/// Tiled defines it. Both are in the level's pixels.
inline QPointF parallaxShift(const Level& level, const PlacedLayer& placed, QPointF viewCentre)
{
    const QPointF distance =
        viewCentre - Projection(level).tiledOrigin() - level.tiled.parallaxOrigin;
    return {distance.x() * (1 - placed.parallax.x()), distance.y() * (1 - placed.parallax.y())};
}

} // namespace mapwright
