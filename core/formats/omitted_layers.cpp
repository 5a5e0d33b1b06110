#include "core/formats/omitted_layers.h"

#include "core/base/tr.h"

namespace mapwright {

namespace {

QSet<int> objectIdsIn(const std::vector<Layer>& layers)
{
    QSet<int> ids;
    forEachLayer(layers, [&](const Layer& layer) {
        if (const auto* objects = layer.as<ObjectLayer>()) {
            for (const MapObject& object : objects->paint)
                ids.insert(object.id);
        }
    });
    return ids;
}

/// Returns true if there was a reference to one of `ids`.
bool clearReferences(BakedLevel& baked, const QSet<int>& ids)
{
    bool hadAny = false;
    const auto clearIn = [&](Properties& properties) {
        forEachProperty(properties, [&](Property& property) {
            if (property.type == Property::Type::Object && property.level == 0 &&
                ids.contains(property.value.toInt())) {
                property.value = 0;
                hadAny = true;
            }
        });
    };
    clearIn(baked.properties);
    forEachLayer(baked.layers, [&](Layer& layer) {
        clearIn(layer.properties);
        if (auto* objects = layer.as<ObjectLayer>())
            std::ranges::for_each(objects->paint, clearIn, &MapObject::properties);
    });
    return hadAny;
}

} // namespace

QStringList layerNamesIn(const std::vector<Layer>& layers)
{
    QStringList names;
    forEachLayer(layers, [&](const Layer& layer) {
        if (!layer.name.isEmpty())
            names << layer.name;
    });
    names.removeDuplicates();
    return names;
}

QStringList bakedLayerNames(const Project& project, const Level& level)
{
    TileArt art(project, level);
    return layerNamesIn(bakeLevel(project, level, art).layers);
}

void dropOmittedLayers(BakedLevel& baked, const QStringList& names, QStringList& warnings)
{
    if (names.isEmpty())
        return;
    QSet<int> removedIds = objectIdsIn(baked.layers);
    const auto isOmitted = [&](const Layer& layer) { return names.contains(layer.name); };
    std::erase_if(baked.layers, isOmitted);
    forEachLayer(baked.layers, [&](Layer& layer) { std::erase_if(layer.children, isOmitted); });
    removedIds -= objectIdsIn(baked.layers);
    if (clearReferences(baked, removedIds))
        warnings << Tr::tr("references to the objects of layers that are left out are empty");
}

} // namespace mapwright
