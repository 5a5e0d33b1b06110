#pragma once

#include "core/generate/generator.h"
#include "core/model/level.h"

namespace mapwright {

/// The cells of `selection` that a reroll may change. Entities that have a role or were placed by
/// hand keep their cell, and a locked door or a one-way passage keeps its frame and the walls that
/// part its two sides.
QRegion rerolledCells(const Legend& legend, const Level& level, const QRegion& selection);

/// Makes a rerolled area fit its surroundings, as the last thing that a reroll does: ways that led
/// through it do so again, it has cut-off floor only if it had before, and no floor is left open to
/// the void. `before` holds the cells as they were shown, in the box around `area` and its rim.
void repairSeam(Generation& generation, const QRegion& area, const Raster<Cell>& before);

/// Of the `kept` walls of a reroll, clears those in `base` that it left standing in the void.
void clearIsolatedWalls(const Legend& legend, const Level& shown, const QRegion& kept,
                        const QRegion& rerolled, Grid<Cell>& base);

} // namespace mapwright
