#pragma once

#include "core/model/project.h"

namespace mapwright {

/// A walled room with no sockets, in the legend's own terrains.
MAPWRIGHT_EXPORT Prefab blankPrefab(const Legend& legend, const QString& name);

/// Appends it, under a name that no other prefab has.
MAPWRIGHT_EXPORT void addPrefab(Project& project, Prefab prefab);

/// Throws Error if the name is empty or another prefab's.
MAPWRIGHT_EXPORT void renamePrefab(const Project& project, Prefab& prefab, const QString& name);

/// Throws Error rather than forbid the last turn.
MAPWRIGHT_EXPORT void allowTurn(Prefab& prefab, int quarters, bool isAllowed);

/// Makes `kept`, which may reach past the prefab, all of it. Entities and sockets that do not lie
/// wholly inside are dropped. Throws Error if that is too large for a prefab.
MAPWRIGHT_EXPORT void resizePrefab(Prefab& prefab, const QRect& kept);

/// Whether resizePrefab() would drop anything.
MAPWRIGHT_EXPORT bool resizingCutsPrefab(const Prefab& prefab, const QRect& kept);

/// Throws Error if no prefab may be that large.
MAPWRIGHT_EXPORT void requirePrefabSize(QSize size);

/// The smallest rectangle around the cells that are not empty.
MAPWRIGHT_EXPORT QRect drawnBounds(const Prefab& prefab);

/// The prefabs as a generator should place them, whatever state they were left in: with no empty
/// rim, no socket off the outline and no entity outside it. Empty ones are left out.
MAPWRIGHT_EXPORT QList<Prefab> placeable(QList<Prefab> prefabs);

/// Returns a cell of the terrain with that role. If there is none, it returns a ground that blocks
/// or can be walked on as the standard terrain does.
MAPWRIGHT_EXPORT Cell standardCell(const Legend& legend, Terrain::Role role);

/// Returns `cell`, which is of the `standard` legend, in the terrains of `legend`.
Cell inOwnLegend(const Legend& legend, const Legend& standard, Cell cell);

} // namespace mapwright
