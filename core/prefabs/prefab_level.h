#pragma once

#include "core/model/legend.h"
#include "core/model/level.h"
#include "core/model/prefab.h"

/// A prefab is edited as a level, so that the normal tools and painters work on it. It has the
/// prefab's terrain, tiles and entities, all as paint, but not its sockets.
namespace mapwright {

inline constexpr int maxPrefabSide = 256;
/// The maximum weight or count of a prefab.
inline constexpr int maxPrefabNumber = 100000;

MAPWRIGHT_EXPORT Level prefabAsLevel(const Prefab& prefab, const QString& theme,
                                     QSize tileSize = {16, 16});

/// Throws Error if the level contains anything that a prefab cannot store.
MAPWRIGHT_EXPORT void requireFitsPrefab(const Level& level);

/// Copies the level's terrain and entities to the prefab. Throws like requireFitsPrefab().
MAPWRIGHT_EXPORT void copyLevelToPrefab(Prefab& prefab, const Legend& legend, const Level& level);

/// Returns the entities as a prefab stores them: in reading order, without level-specific data.
MAPWRIGHT_EXPORT QList<MapObject> forPrefab(QList<MapObject> entities);

/// Returns the topmost tiles of the visible tile layers on `cells`, or an empty raster if there are
/// none.
Raster<TileRef> tilesForPrefab(const Level& level, const QRegion& cells);

} // namespace mapwright
