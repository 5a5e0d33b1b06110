#pragma once

#include "core/model/legend.h"
#include "core/model/level.h"
#include "core/model/prefab.h"

/// A prefab's *sheet* is a level that represents the prefab, so that the normal tools and painters
/// work on it. It has the prefab's terrain and entities, all as paint, but not its sockets.
namespace mapwright {

inline constexpr int maxPrefabSide = 256;
/// The maximum weight or count of a prefab.
inline constexpr int maxPrefabNumber = 100000;

MAPWRIGHT_EXPORT Level sheetOf(const Prefab& prefab, const QString& theme,
                               QSize tileSize = {16, 16});

/// Throws Error if the sheet contains anything that a prefab cannot store.
MAPWRIGHT_EXPORT void requireFitsPrefab(const Level& sheet);

/// Copies the sheet's terrain and entities to the prefab. Throws like requireFitsPrefab().
MAPWRIGHT_EXPORT void takeSheet(Prefab& prefab, const Legend& legend, const Level& sheet);

/// Returns the entities as a prefab stores them: in reading order, without level-specific data.
MAPWRIGHT_EXPORT QList<MapObject> forPrefab(QList<MapObject> entities);

} // namespace mapwright
