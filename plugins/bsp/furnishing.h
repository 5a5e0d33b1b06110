#pragma once

#include "core/generate/toolkit/wall_carver.h"

namespace mapwright::bsp {

/// Pillars and pools stay away from a room's walls, and never cut off any of its floor.
void addPillars(WallCarver& carver, const QRect& room, int characterWidth);
void addPool(WallCarver& carver, const QRect& room, Cell water, int characterWidth);
/// Fills in the corners, unless there is an entrance next to one of them.
void cutCorners(Generation& generation, WallCarver& carver, const QRect& room);

/// Puts a door on the cell if it has wall on two opposite sides and no door near it.
void placeDoor(Generation& generation, const WallCarver& carver, QPoint cell, Cell door);

} // namespace mapwright::bsp
