#include "core/formats/tiled/item_area_layer.h"

#include "core/formats/baked_level.h"
#include "core/movement/item_areas.h"
#include "core/movement/placement.h"
#include "core/movement/surface.h"

namespace mapwright {

void addItemAreaLayer(const Project& project, Level& level)
{
    QList<Terrain> terrains = project.legend.terrains;
    terrains.removeIf(
        [](const Terrain& terrain) { return ItemRules::in(terrain.fields).needs.isEmpty(); });
    if (terrains.isEmpty() || !level.hasTerrainLayer())
        return;
    constexpr quint8 needsItem = 2;
    const Raster<quint8> surface = surfaceOf(project, level, {.needsItem = needsItem});
    const Raster<Cell> cells = drawnTerrain(level, level.bounds());
    QList<MapObject> areas;
    for (const Terrain& terrain : std::as_const(terrains)) {
        Raster<quint8> others(level.size);
        forEachCell(level.bounds(), [&](QPoint at) {
            others[at] = quint8(cells[at].top() != terrain.id || surface[at] != needsItem);
        });
        Properties rule;
        ItemRules{.needs = ItemRules::in(terrain.fields).needs}.writeInto(rule);
        for (const QRect& rect : mergeBlockedCells(others))
            areas.append({.shape = MapObject::Shape::Rectangle,
                          .type = ItemArea::className,
                          .name = terrain.key,
                          .position = rect.topLeft(),
                          .size = rect.size(),
                          .properties = rule});
    }
    if (areas.isEmpty())
        return;
    assignOrigins(areas);
    Layer layer = level.makeLayer(Layer::Kind::Object, "item areas");
    layer.visible = false;
    layer.offset = gridOffsetOf(level);
    layer.as<ObjectLayer>()->base = areas;
    level.layers.push_back(std::move(layer));
}

} // namespace mapwright
