#include "core/formats/tiled/item_area_layer.h"

#include "core/formats/item_terrains.h"
#include "core/movement/item_areas.h"
#include "core/movement/placement.h"

namespace mapwright {

void addItemAreaLayer(const Project& project, Level& level)
{
    QList<MapObject> areas;
    for (const ItemTerrain& terrain : itemTerrainsOf(project, level)) {
        Properties rule;
        ItemRules{.needs = terrain.needs}.writeInto(rule);
        for (const QRect& rect : terrain.cells)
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
