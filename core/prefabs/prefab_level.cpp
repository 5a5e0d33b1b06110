#include "core/prefabs/prefab_level.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/edit/layer_edits.h"
#include "core/edit/references.h"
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

Level prefabAsLevel(const Prefab& prefab, const QString& theme, QSize tileSize)
{
    Level level = Level::blank(prefab.name, prefab.cells.size(), theme);
    level.tileSize = tileSize;
    level.rules.movement.view = prefab.view;
    level.baseTerrain().paint.write(prefab.cells);
    if (!prefab.tiles.bounds().isEmpty())
        level.content<TileLayer>(addLayer(level, Layer::Kind::Tile, level.baseLayers.terrain))
            ->tiles.write(prefab.tiles);
    for (MapObject entity : prefab.entities) {
        entity.id = level.takeObjectId(entity);
        level.baseEntities().paint.append(entity);
    }
    return level;
}

void requireFitsPrefab(const Level& level)
{
    const auto* terrain = level.content<TerrainLayer>(level.baseLayers.terrain);
    const auto* objects = level.content<ObjectLayer>(level.baseLayers.entities);
    const auto tileLayers = std::ranges::count(level.layers, Layer::Kind::Tile, &Layer::kind);
    if (tileLayers > 1 || std::ssize(level.layers) != 2 + tileLayers || !terrain || !objects ||
        !terrain->overrides.usedBounds().isEmpty() || !level.locks.usedBounds().isEmpty() ||
        !std::ranges::all_of(objects->paint, &MapObject::isEntity))
        throw Error(Tr::tr("A prefab holds only terrain, entities, props and one layer of tiles."));
    if (std::ranges::any_of(objects->paint, refersToObject))
        throw Error(Tr::tr("An entity in a prefab cannot refer to another object."));
}

void copyLevelToPrefab(Prefab& prefab, const Legend& legend, const Level& level)
{
    requireFitsPrefab(level);
    QList<MapObject> entities;
    for (const MapObject* entity : entitiesOf(legend, level))
        entities.append(*entity);
    prefab.cells = level.terrain(level.bounds());
    prefab.entities = forPrefab(entities);
    prefab.tiles = tilesForPrefab(level, level.bounds());
}

Raster<TileRef> tilesForPrefab(const Level& level, const QRegion& cells)
{
    Raster<TileRef> tiles(cells.boundingRect());
    const auto put = [&](QPoint cell, TileRef tile) {
        if (!tile.isNull() && cells.contains(cell))
            tiles[cell] = tile;
    };
    for (const PlacedLayer& placed : level.placedLayers()) {
        if (const auto* layer = placed.layer->as<TileLayer>(); layer && placed.visible)
            forEachCell(cells, [&](QPoint cell) { put(cell, layer->tiles.at(cell)); });
        if (const auto* layer = placed.layer->as<TerrainLayer>(); layer && placed.visible)
            forEachCell(cells, [&](QPoint cell) { put(cell, layer->overrides.at(cell)); });
    }
    return std::ranges::all_of(tiles.values(), &TileRef::isNull) ? Raster<TileRef>() : tiles;
}

QList<MapObject> forPrefab(QList<MapObject> entities)
{
    for (MapObject& entity : entities) {
        entity.id = 0;
        entity.origin.clear();
        entity.exactPixels = {};
        forEachProperty(entity.properties, [](Property& property) {
            if (property.type == Property::Type::Object)
                Reference().writeInto(property);
        });
    }
    std::ranges::stable_sort(entities, {}, [](const MapObject& entity) {
        return std::pair(entity.cell().y(), entity.cell().x());
    });
    return entities;
}

} // namespace mapwright
