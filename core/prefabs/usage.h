#pragma once

#include "core/model/project.h"

/// Where the project's prefabs end up.
namespace mapwright {

/// The generator that puts prefabs together.
inline constexpr QStringView prefabGeneratorId = u"rooms";

MAPWRIGHT_EXPORT bool usesPrefabs(const Level& level);

/// The boxes of the rooms that the recipe made of that prefab. Corridors leave no such trace.
MAPWRIGHT_EXPORT QList<QRect> placesOf(const Level& level, const Prefab& prefab);

/// The index of the prefab that the room at `cell` was made of.
MAPWRIGHT_EXPORT std::optional<int> prefabAt(const Project& project, const Level& level,
                                             QPoint cell);

} // namespace mapwright
