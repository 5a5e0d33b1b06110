#pragma once

#include "core/model/project.h"

/// Functions that find where the project's prefabs are used.
namespace mapwright {

/// The id of the generator that builds levels from prefabs.
inline constexpr QStringView prefabGeneratorId = u"rooms";

/// Returns true if the step's generator has a PrefabSet.
MAPWRIGHT_EXPORT bool takesPrefabs(const Step& step);
MAPWRIGHT_EXPORT bool usesPrefabs(const Level& level);

/// Returns the bounding boxes of the rooms generated from the prefab. Corridors are not recorded.
MAPWRIGHT_EXPORT QList<QRect> placesOf(const Level& level, const Prefab& prefab);

/// Returns the index of the prefab of the room at `cell`, or nullopt.
MAPWRIGHT_EXPORT std::optional<int> prefabAt(const Project& project, const Level& level,
                                             QPoint cell);

} // namespace mapwright
