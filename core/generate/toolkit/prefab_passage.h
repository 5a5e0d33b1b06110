#pragma once

#include "core/model/prefab.h"
#include <vector>

namespace mapwright {

/// Where a character can go in a prefab.
struct PrefabPassage {
    /// 1 for each cell of the largest area inside the outline in which the character can move.
    Raster<quint8> floor;
    /// The sockets that lead to that area, each made exactly as wide as the character.
    std::vector<Socket> doors;
};

/// `prefab` must be placeable(), and `width` is the character's.
MAPWRIGHT_EXPORT PrefabPassage passageOf(const Prefab& prefab, const Legend& legend, int width);

} // namespace mapwright
