#pragma once

#include "core/movement/flight.h"
#include "core/movement/nav_grid.h"

namespace mapwright {

/// A part of a side-view level's terrain without its entities, so that a Flight in it is cheap and
/// always goes on to its landing. Its sides act as walls.
struct MAPWRIGHT_EXPORT TerrainCutout {
    /// `wanted` is in positions, and must overlap the level.
    TerrainCutout(const NavGrid& grid, const QRect& wanted);

    /// The positions of the level that it holds. Those of `terrain` begin at the origin.
    QRect area;
    SideTerrain terrain;
};

/// Returns the footholds side by side with one, between which the character simply walks.
MAPWRIGHT_EXPORT QRect ledgeAt(const SideTerrain& terrain, QPoint foothold);

} // namespace mapwright
