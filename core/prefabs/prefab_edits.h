#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Returns a walled room with no sockets, made of the legend's terrains.
MAPWRIGHT_EXPORT Prefab blankPrefab(const Legend& legend, const QString& name);

/// Appends the prefab, and makes its name unique.
MAPWRIGHT_EXPORT void addPrefab(Project& project, Prefab prefab);

/// Throws Error if the name is empty or used by another prefab.
MAPWRIGHT_EXPORT void renamePrefab(const Project& project, Prefab& prefab, const QString& name);

/// Allows or forbids a rotation. Throws Error if no allowed rotation would remain.
MAPWRIGHT_EXPORT void allowTurn(Prefab& prefab, int quarters, bool isAllowed);

/// Crops or extends the prefab to `kept`, which may extend beyond the prefab. Drops entities and
/// sockets that are not completely inside. Throws Error if `kept` is too large for a prefab.
MAPWRIGHT_EXPORT void resizePrefab(Prefab& prefab, const QRect& kept);

/// Returns true if resizePrefab() would drop anything.
MAPWRIGHT_EXPORT bool resizingCutsPrefab(const Prefab& prefab, const QRect& kept);

/// Throws Error if `size` exceeds the maximum size of a prefab.
MAPWRIGHT_EXPORT void requirePrefabSize(QSize size);

/// Returns a cell of the terrain with that role. If there is none, returns a ground with the same
/// walkability as the standard terrain.
MAPWRIGHT_EXPORT Cell standardCell(const Legend& legend, Terrain::Role role);

/// Converts `cell` from the `standard` legend to the terrains of `legend`.
Cell convertToLegend(const Legend& legend, const Legend& standard, Cell cell);
/// Converts a prefab from the standard legend. Drops the entities that `legend` has no type for.
Prefab convertToLegend(const Legend& legend, Prefab standard);

/// Returns the bounding box of the non-empty cells.
MAPWRIGHT_EXPORT QRect drawnBounds(const Prefab& prefab);

} // namespace mapwright
