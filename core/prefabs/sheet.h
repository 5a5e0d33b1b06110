#pragma once

#include "core/model/legend.h"
#include "core/model/level.h"
#include "core/model/prefab.h"

/// A prefab's *sheet* is a level that stands in for it, so that the ordinary tools and painters
/// work on it. It has the prefab's terrain and entities, all as paint, but not its sockets.
namespace mapwright {

inline constexpr int maxPrefabSide = 256;
/// Of a weight or a count.
inline constexpr int maxPrefabNumber = 100000;

MAPWRIGHT_EXPORT Level sheetOf(const Prefab& prefab, const QString& theme,
                               QSize tileSize = {16, 16});

/// Throws Error if the sheet holds anything that a prefab cannot.
MAPWRIGHT_EXPORT void requireFitsPrefab(const Level& sheet);

/// Gives the prefab the sheet's terrain and entities. Throws like requireFitsPrefab().
MAPWRIGHT_EXPORT void takeSheet(Prefab& prefab, const Legend& legend, const Level& sheet);

/// Entities as a prefab keeps them: in reading order, and with nothing that ties them to a level.
MAPWRIGHT_EXPORT QList<MapObject> forPrefab(QList<MapObject> entities);

} // namespace mapwright
