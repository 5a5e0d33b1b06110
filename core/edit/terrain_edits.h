#pragma once

#include "core/model/legend.h"
#include "core/model/level.h"

/// Hand edits of terrain. They change the paint, never the base, and ignore cells outside the
/// level.
namespace mapwright {

/// Paints the whole cell, so a feature keeps the ground it was put on through a reroll.
MAPWRIGHT_EXPORT void paintTerrain(const Legend& legend, TerrainLayer& layer, const QRegion& cells,
                                   TerrainId terrain);

MAPWRIGHT_EXPORT void eraseTerrain(TerrainLayer& layer, const QRegion& cells);

/// Takes the features off their ground. Cells without one stay untouched.
MAPWRIGHT_EXPORT void eraseFeatures(TerrainLayer& layer, const QRegion& cells);

/// Drops the hand edits of terrain and entities, so that what was generated shows again.
MAPWRIGHT_EXPORT void revertToBase(Level& level, const QRegion& cells);

/// Freezes the cells as they look now, entities included: rerolls keep them and build around them.
MAPWRIGHT_EXPORT void lockCells(const Legend& legend, Level& level, const QRegion& cells);

/// The cells look as they do until the level gets another seed or its steps change.
MAPWRIGHT_EXPORT void unlockCells(Level& level, const QRegion& cells);

} // namespace mapwright
