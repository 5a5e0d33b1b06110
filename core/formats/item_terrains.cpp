#include "core/formats/item_terrains.h"

#include "core/formats/baked_level.h"
#include "core/movement/surface.h"

namespace mapwright {

QList<ItemTerrain> itemTerrainsOf(const Project& project, const Level& level)
{
    QList<Terrain> terrains = project.legend.terrains;
    terrains.removeIf(
        [](const Terrain& terrain) { return ItemRules::in(terrain.fields).needs.isEmpty(); });
    if (terrains.isEmpty() || !level.hasTerrainLayer())
        return {};

    constexpr quint8 needsItem = 2;
    const Raster<quint8> surface = surfaceOf(project, level, {.needsItem = needsItem});
    const Raster<Cell> cells = drawnTerrain(level, level.bounds());
    QList<ItemTerrain> found;
    for (const Terrain& terrain : std::as_const(terrains)) {
        Raster<quint8> others(level.size);
        forEachCell(level.bounds(), [&](QPoint at) {
            others[at] = quint8(cells[at].top() != terrain.id || surface[at] != needsItem);
        });
        if (const QList<QRect> rects = mergeBlockedCells(others); !rects.isEmpty())
            found.append({terrain.key, ItemRules::in(terrain.fields).needs, rects});
    }
    return found;
}

} // namespace mapwright
