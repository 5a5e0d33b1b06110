#include "core/themes/palette.h"

#include "core/themes/wang_theme.h"

namespace mapwright {

QSet<QString> everydayKeys(const Legend& legend, const Level& level)
{
    QSet<QString> keys{"wall", "floor", "water", "start", "exit", "monster", "treasure"};
    if (level.rules.movement.isSideView())
        keys += {"platform", "ladder", "spikes"};
    for (const Terrain& terrain : terrainsIn(legend, level))
        keys << terrain.key;
    forEachLayer(level.layers, [&](const Layer& layer) {
        if (const auto* objects = layer.as<ObjectLayer>()) {
            for (const QList<MapObject>* list : {&objects->base.list(), &objects->paint}) {
                for (const MapObject& object : *list)
                    keys << object.type;
            }
        }
    });

    const Legend standard = Legend::standard();
    for (const Terrain& terrain : legend.terrains) {
        if (!standard.terrain(terrain.key))
            keys << terrain.key;
    }
    for (const EntityType& type : legend.entityTypes) {
        if (!standard.entityType(type.key))
            keys << type.key;
    }
    return keys;
}

} // namespace mapwright
