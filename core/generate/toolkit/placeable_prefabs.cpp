#include "core/generate/toolkit/placeable_prefabs.h"

#include "core/prefabs/prefab_edits.h"
#include "core/prefabs/sockets.h"

namespace mapwright {

QList<Prefab> placeable(QList<Prefab> prefabs)
{
    prefabs.removeIf([](const Prefab& prefab) { return drawnBounds(prefab).isEmpty(); });
    for (Prefab& prefab : prefabs) {
        prefab.sockets.removeIf(
            [&](const Socket& socket) { return !isOnOutline(prefab.cells, socket); });
        prefab.entities.removeIf([&](const MapObject& entity) {
            return prefab.cells.valueOr(entity.cell(), {}).isEmpty();
        });
        resizePrefab(prefab, drawnBounds(prefab));
    }
    return prefabs;
}

} // namespace mapwright
