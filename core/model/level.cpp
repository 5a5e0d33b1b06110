#include "core/model/level.h"

#include "core/base/lookup.h"
#include "core/base/stable_hash.h"

namespace mapwright {

namespace {

template <typename Layers>
auto findLayer(Layers& layers, int id) -> decltype(&layers.front())
{
    for (auto& layer : layers) {
        if (layer.id == id)
            return &layer;
        if (auto* found = findLayer(layer.children, id))
            return found;
    }
    return nullptr;
}

QColor bothTints(const QColor& a, const QColor& b)
{
    if (!a.isValid() || !b.isValid())
        return a.isValid() ? a : b;
    return QColor::fromRgbF(a.redF() * b.redF(), a.greenF() * b.greenF(), a.blueF() * b.blueF(),
                            a.alphaF() * b.alphaF());
}

void place(const std::vector<Layer>& layers, const PlacedLayer& group, QList<PlacedLayer>& placed)
{
    for (const Layer& layer : layers) {
        const PlacedLayer member{
            &layer,
            group.visible && layer.visible,
            group.locked || layer.locked,
            group.opacity * layer.opacity,
            group.offset + layer.offset,
            bothTints(group.tint, layer.tint),
            {group.parallax.x() * layer.parallax.x(), group.parallax.y() * layer.parallax.y()}};
        placed.append(member);
        place(layer.children, member, placed);
    }
}

} // namespace

Level Level::blank(const QString& name, QSize size, const QString& theme)
{
    Level level{.name = name, .size = size, .theme = theme, .locks = Grid<quint8>(size)};
    level.ids.spreadsIds = true;
    level.baseTerrain();
    level.baseEntities();
    return level;
}

Layer* Level::layer(int layerId)
{
    return findLayer(layers, layerId);
}

const Layer* Level::layer(int layerId) const
{
    return findLayer(layers, layerId);
}

int Level::takeObjectId(const MapObject& object)
{
    constexpr quint32 maximumSkip = 10'000;
    // This is reached after about 2,000 objects. Later ids increase by one, so they do not run out.
    constexpr int endOfSpreading = 10'000'000;
    if (ids.spreadsIds && ids.nextObjectId < endOfSpreading) {
        const QPoint cell = object.cell();
        const QString identity =
            QString("%1,%2 %3 %4").arg(cell.x()).arg(cell.y()).arg(object.type, object.origin);
        ids.nextObjectId += int(stableHash(identity) % maximumSkip);
    }
    return ids.nextObjectId++;
}

Layer Level::makeLayer(Layer::Kind kind, const QString& layerName)
{
    return {ids.nextLayerId++, layerName, blankContent(kind, size)};
}

// Games look these layers up by name, so the names are the same in every language.

TerrainLayer& Level::baseTerrain()
{
    if (!content<TerrainLayer>(baseLayers.terrain)) {
        layers.insert(layers.begin(), makeLayer(Layer::Kind::Terrain, "terrain"));
        baseLayers.terrain = layers.front().id;
    }
    return *content<TerrainLayer>(baseLayers.terrain);
}

ObjectLayer& Level::baseEntities()
{
    if (!content<ObjectLayer>(baseLayers.entities))
        baseLayers.entities = layers.emplace_back(makeLayer(Layer::Kind::Object, "entities")).id;
    return *content<ObjectLayer>(baseLayers.entities);
}

ObjectLayer& Level::baseShapes()
{
    if (!content<ObjectLayer>(baseLayers.shapes)) {
        Layer& added = layers.emplace_back(makeLayer(Layer::Kind::Object, "rooms"));
        added.visible = false; // Data for the game; Tiled would draw it over the art.
        baseLayers.shapes = added.id;
    }
    return *content<ObjectLayer>(baseLayers.shapes);
}

QList<PlacedLayer> Level::placedLayers() const
{
    QList<PlacedLayer> placed;
    place(layers, {}, placed);
    return placed;
}

PlacedLayer Level::placedLayer(int layerId) const
{
    for (const PlacedLayer& placed : placedLayers()) {
        if (placed.layer->id == layerId)
            return placed;
    }
    return {};
}

Raster<Cell> Level::terrain(const QRect& rect) const
{
    std::optional<Raster<Cell>> cells;
    forEachLayer(layers, [&](const Layer& layer) {
        const auto* terrainLayer = layer.as<TerrainLayer>();
        if (!terrainLayer)
            return;
        Raster<Cell> upper = terrainLayer->read(rect);
        if (cells) {
            std::ranges::transform(
                upper.values(), cells->values(), upper.values().begin(),
                [](Cell over, Cell under) { return over.isEmpty() ? under : over; });
        }
        cells = std::move(upper);
    });
    return cells ? std::move(*cells) : Raster<Cell>(rect);
}

Cell Level::terrainAt(QPoint cell) const
{
    return terrain(QRect(cell, cell))[cell];
}

const MapObject* Level::templateOf(const MapObject& object) const
{
    const ObjectTemplate* found = findBy(tiled.templates, &ObjectTemplate::path, object.link->path);
    return found ? &found->object : nullptr;
}

bool Level::inheritsTile(const MapObject& object) const
{
    const MapObject* base = templateOf(object);
    return base && base->tile == object.tile && (object.link->overrides & TemplateLink::Tile) == 0;
}

MapObject Level::detached(MapObject object) const
{
    if (const MapObject* base = templateOf(object)) {
        object.properties = withOverrides(base->properties, object.properties);
    }
    object.link = {};
    return object;
}

bool Level::hasTerrainLayer() const
{
    bool hasOne = false;
    forEachLayer(layers, [&](const Layer& each) { hasOne |= each.kind() == Layer::Kind::Terrain; });
    return hasOne;
}

bool Level::hasOnlyTiles() const
{
    bool hasTiles = false;
    forEachLayer(layers, [&](const Layer& each) { hasTiles |= each.kind() == Layer::Kind::Tile; });
    return hasTiles && !hasTerrainLayer();
}

quint64 Level::layout() const
{
    const RunRecord* run = findBy(generation.history.runs, &RunRecord::seed, recipe.seed);
    return run ? run->layout : 0;
}

} // namespace mapwright
