#pragma once

#include "plugins/common/quarry.h"

namespace mapwright::bsp {

/// Pillars and pools keep to a room's inside, and never cut off any of its floor.
void addPillars(common::Quarry& quarry, const QRect& room, int characterWidth);
void addPool(common::Quarry& quarry, const QRect& room, Cell water, int characterWidth);
/// Fills in the corners, unless a way leads in beside one.
void cutCorners(Generation& generation, common::Quarry& quarry, const QRect& room);

/// Puts a door on the cell if it has wall on two opposite sides and no door near it.
void hangDoor(Generation& generation, const common::Quarry& quarry, QPoint cell, Cell door);

} // namespace mapwright::bsp
