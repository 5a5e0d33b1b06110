#include "core/movement/item_areas.h"

#include "core/movement/placement.h"

namespace mapwright {

QList<ItemArea> itemAreasOf(const Definitions& definitions, const Level& level)
{
    QList<ItemArea> areas;
    std::optional<Placement> placement;
    for (const PlacedLayer& placed : level.placedLayers()) {
        const auto* layer = placed.layer->as<ObjectLayer>();
        for (const MapObject& object : layer ? layer->paint : QList<MapObject>()) {
            const QStringList needs = object.type == ItemArea::className
                                          ? ItemRules::in(object.properties).needs
                                          : QStringList();
            if (needs.isEmpty())
                continue;
            if (!placement)
                placement.emplace(definitions, level);
            areas.append({placement->cellsCoveredBy(object, placed.offset), needs});
        }
    }
    return areas;
}

} // namespace mapwright
