#pragma once

#include "core/model/legend.h"
#include "core/model/level.h"

/// Hand edits of terrain. They change the paint, never the base, and ignore cells outside the
/// level.
namespace mapwright {

/// Paints both ground and feature, so that a painted feature keeps its ground after a reroll.
MAPWRIGHT_EXPORT void paintTerrain(const Legend& legend, TerrainLayer& layer, const QRegion& cells,
                                   TerrainId terrain);

MAPWRIGHT_EXPORT void eraseTerrain(TerrainLayer& layer, const QRegion& cells);

/// Removes the features and keeps the ground. Cells without a feature stay untouched.
MAPWRIGHT_EXPORT void eraseFeatures(TerrainLayer& layer, const QRegion& cells);

/// Removes the hand edits of terrain and entities, so that the generated content shows again.
MAPWRIGHT_EXPORT void revertToBase(Level& level, const QRegion& cells);

/// Locks the cells and their entities as they are shown now. Rerolls keep them and build around
/// them.
MAPWRIGHT_EXPORT void lockCells(const Legend& legend, Level& level, const QRegion& cells);

/// Unlocks the cells. Their content stays the same until the level's seed or steps change.
MAPWRIGHT_EXPORT void unlockCells(Level& level, const QRegion& cells);

} // namespace mapwright
