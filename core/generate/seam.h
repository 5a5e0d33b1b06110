#pragma once

#include "core/generate/generator.h"
#include "core/model/level.h"

namespace mapwright {

/// Returns the cells of `selection` that a reroll may change. Excludes the cells of entities that
/// have a role or were placed by hand. For a locked door or a one-way passage, also excludes the
/// neighbouring cells and the walls that separate its two sides.
QRegion rerolledCells(const Legend& legend, const Level& level, const QRegion& selection);

/// Fits a rerolled area to its surroundings, as the last part of a reroll. Afterwards, paths that
/// crossed the area are connected again, floor is cut off only if some was before, and no floor is
/// next to an empty cell. `before` holds the cells as they were shown before the reroll, in the
/// bounding box of `area` and a border of one cell.
void repairSeam(Generation& generation, const QRegion& area, const Raster<Cell>& before);

/// Clears the `kept` walls in `base` that the reroll left next to empty cells and to no floor.
void clearIsolatedWalls(const Legend& legend, const Level& shown, const QRegion& kept,
                        const QRegion& rerolled, Grid<Cell>& base);

} // namespace mapwright
