#pragma once

#include "core/model/project.h"

/// Functions that find where the project's prefabs are used.
namespace mapwright {

/// Returns the id of the generator that builds levels from the prefabs of a view.
inline QString prefabGeneratorFor(View view)
{
    return view == View::Side ? "mines" : "rooms";
}

/// Returns true if the step's generator has a PrefabSet.
MAPWRIGHT_EXPORT bool takesPrefabs(const Step& step);
/// Returns the view of the prefabs that a step takes.
MAPWRIGHT_EXPORT View viewOfPrefabsIn(const Step& step);
MAPWRIGHT_EXPORT bool usesPrefabs(const Level& level, View view);
/// Returns the view for a prefab that is made for this level, or of it.
MAPWRIGHT_EXPORT View viewOfPrefabsFor(const Level& level);

/// Returns the bounding boxes of the rooms generated from the prefab. Corridors are not recorded.
MAPWRIGHT_EXPORT QList<QRect> placesOf(const Level& level, const Prefab& prefab);

/// Returns the index of the prefab of the room at `cell`, or nullopt.
MAPWRIGHT_EXPORT std::optional<int> prefabAt(const Project& project, const Level& level,
                                             QPoint cell);

} // namespace mapwright
