#include "core/generate/toolkit/placeable_prefabs.h"

#include "core/prefabs/prefab_edits.h"
#include "core/prefabs/room_templates.h"
#include "core/prefabs/sockets.h"

namespace mapwright {

QList<Prefab> placeable(QList<Prefab> prefabs)
{
    prefabs.removeIf(
        [](const Prefab& prefab) { return prefab.isSideView() || drawnBounds(prefab).isEmpty(); });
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

PlaceableTemplates placeableTemplates(const QList<Prefab>& prefabs)
{
    PlaceableTemplates found{templateSizeOf(prefabs)};
    for (Prefab prefab : prefabsFor(View::Side, prefabs)) {
        const QSize spare = found.roomSize - prefab.cells.size();
        if (!spare.isValid()) {
            found.namesOfTooLarge.append(prefab.name);
        } else if (!drawnBounds(prefab).isEmpty()) {
            prefab.entities.removeIf([&](const MapObject& entity) {
                return prefab.cells.valueOr(entity.cell(), {}).isEmpty();
            });
            resizePrefab(prefab, {QPoint(-spare.width() / 2, -spare.height()), found.roomSize});
            found.templates.append(prefab);
        }
    }
    return found;
}

Prefab rolled(const Legend& legend, const Prefab& prefab, Random& random)
{
    return withPartsDecided(
        legend, prefab, [&](const RandomPart& part) { return random.below(100) < part.chance; });
}

} // namespace mapwright
