#pragma once

#include "core/model/legend.h"

namespace mapwright {

/// Returns, for each top terrain id, whether an entity can be in such a cell. From above, that is
/// what is walkable. In side view it is all that is neither solid nor deadly, even an empty cell.
inline std::array<bool, 256> openTerrains(const Legend& legend, const Movement& movement)
{
    if (!movement.isSideView())
        return legend.walkableTable();
    std::array<bool, 256> table{true};
    for (const Terrain& terrain : legend.terrains)
        table[terrain.id] =
            terrain.sideKind() != SideKind::Solid && terrain.sideKind() != SideKind::Deadly;
    return table;
}

} // namespace mapwright
