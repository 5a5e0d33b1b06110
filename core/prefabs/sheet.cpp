#include "core/prefabs/sheet.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/model/shown_objects.h"

namespace mapwright {

namespace {

bool refersToObject(const MapObject& entity)
{
    bool refers = false;
    forEachProperty(entity.properties, [&](const Property& property) {
        refers |= property.type == Property::Type::Object && property.value.toInt() != 0;
    });
    return refers;
}

} // namespace

Level sheetOf(const Prefab& prefab, const QString& theme, QSize tileSize)
{
    Level sheet = Level::blank(prefab.name, prefab.cells.size(), theme);
    sheet.tileSize = tileSize;
    sheet.baseTerrain().paint.write(prefab.cells);
    for (MapObject entity : prefab.entities) {
        entity.id = sheet.takeObjectId(entity);
        sheet.baseEntities().paint.append(entity);
    }
    return sheet;
}

void requireFitsPrefab(const Level& sheet)
{
    const auto* terrain = sheet.content<TerrainLayer>(sheet.baseLayers.terrain);
    const auto* objects = sheet.content<ObjectLayer>(sheet.baseLayers.entities);
    if (sheet.layers.size() != 2 || !terrain || !objects ||
        !terrain->overrides.usedBounds().isEmpty() || !sheet.locks.usedBounds().isEmpty() ||
        !std::ranges::all_of(objects->paint, &MapObject::isEntity))
        throw Error(Tr::tr("A prefab holds only terrain and entities."));
    if (std::ranges::any_of(objects->paint, refersToObject))
        throw Error(Tr::tr("An entity in a prefab cannot refer to another object."));
}

void takeSheet(Prefab& prefab, const Legend& legend, const Level& sheet)
{
    requireFitsPrefab(sheet);
    QList<MapObject> entities;
    for (const MapObject* entity : entitiesOf(legend, sheet))
        entities.append(*entity);
    prefab.cells = sheet.terrain(sheet.bounds());
    prefab.entities = forPrefab(entities);
}

QList<MapObject> forPrefab(QList<MapObject> entities)
{
    for (MapObject& entity : entities) {
        entity.id = 0;
        entity.origin.clear();
        entity.exactPixels.reset();
        forEachProperty(entity.properties, [](Property& property) {
            if (property.type == Property::Type::Object)
                property.value = 0;
        });
    }
    std::ranges::stable_sort(entities, {}, [](const MapObject& entity) {
        return std::pair(entity.cell().y(), entity.cell().x());
    });
    return entities;
}

} // namespace mapwright
