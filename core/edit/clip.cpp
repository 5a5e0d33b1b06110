#include "core/edit/clip.h"

#include "core/base/lookup.h"
#include "core/edit/cell_progress.h"
#include "core/edit/object_geometry.h"
#include "core/edit/references.h"
#include "core/grid/shapes.h"
#include "core/model/shown_objects.h"

namespace mapwright {

namespace {

/// Returns a grid of `size` with `valueAt(cell)` for each of `cells`, mapped by `transform`.
template <typename T, typename ValueAt>
Grid<T> gathered(QSize size, T blank, const QRegion& cells, const QTransform& transform,
                 const ValueAt& valueAt)
{
    Grid<T> grid(size, blank);
    forEachCellWithProgress(
        cells, [&](QPoint cell) { grid.set(mapCell(transform, cell), valueAt(cell)); });
    return grid;
}

/// Returns the terrain or tiles of `layer` on `cells`, mapped by `transform`. The transform must
/// move the top left corner of the result to the origin.
Layer gatherGrids(const Layer& layer, const QRegion& cells, const QTransform& transform,
                  std::optional<Turn> turn)
{
    const QSize size = transform.mapRect(QRectF(cells.boundingRect())).toRect().size();
    const auto tilesOf = [&](const Grid<TileRef>& tiles) {
        return gathered(size, TileRef(), cells, transform, [&](QPoint cell) {
            return turn ? turnedTile(tiles.at(cell), *turn) : tiles.at(cell);
        });
    };
    Layer part{layer.id, layer.name, blankContent(layer.kind(), size)};
    if (const auto* terrain = layer.as<TerrainLayer>()) {
        Progress progress(2);
        progress.next();
        part.as<TerrainLayer>()->overrides = tilesOf(terrain->overrides);
        progress.next();
        part.as<TerrainLayer>()->paint =
            gathered(size, Cell::untouched(), cells, transform, [&](QPoint at) {
                const Cell cell = terrain->at(at);
                return cell.isEmpty() ? Cell::untouched() : cell;
            });
    } else if (const auto* tiles = layer.as<TileLayer>()) {
        part.as<TileLayer>()->tiles = tilesOf(tiles->tiles);
    }
    return part;
}

Clip gatherClip(const Legend& legend, const Level& level, const QList<int>& gridLayers,
                const QRegion& cells, const QList<ObjectRef>& objects)
{
    const QRect box = cells.boundingRect();
    Clip clip{legend, level.id, cells.translated(-box.topLeft())};
    clip.templates = level.tiled.templates;
    const QList<const MapObject*> found = findObjects(level, objects);
    Progress progress(level.placedLayers().size());
    forEachLayer(level.layers, [&](const Layer& layer) {
        progress.next();
        Layer part = gatherGrids(layer, gridLayers.contains(layer.id) ? cells : QRegion(),
                                 QTransform::fromTranslate(-box.x(), -box.y()), std::nullopt);
        for (qsizetype index = 0; index < objects.size(); ++index) {
            if (const MapObject* object = found[index]; object && objects[index].layer == layer.id)
                part.as<ObjectLayer>()->paint.emplace_back(*object).position -= box.topLeft();
        }
        const QSize size = gridLayers.contains(layer.id) ? box.size() : QSize(0, 0);
        if (part.content != blankContent(part.kind(), size))
            clip.layers.push_back(std::move(part));
    });
    return clip;
}

} // namespace

Clip Clip::ofTiles(const Raster<TileRef>& tiles)
{
    Grid<TileRef> grid(tiles.size());
    grid.write(tiles);
    return {.cells = tiles.bounds(), .layers = {Layer{.content = TileLayer{grid}}}};
}

Clip Clip::ofCells(const Legend& legend, const Level& level, const QList<int>& layerIds,
                   const QRegion& cells)
{
    return gatherClip(legend, level, layerIds, cells, objectsOn(legend, level, layerIds, cells));
}

Clip Clip::ofObjects(const Legend& legend, const Level& level, const QList<ObjectRef>& objects)
{
    const QRect box = boundsOf(level, objects).toAlignedRect();
    return gatherClip(legend, level, {}, QRect(box.topLeft(), box.size().expandedTo({1, 1})),
                      objects);
}

bool Clip::hasInk(QPoint cell) const
{
    return std::ranges::any_of(layers, [&](const Layer& layer) {
        const auto* terrain = layer.as<TerrainLayer>();
        const auto* tiles = layer.as<TileLayer>();
        return (terrain && !terrain->at(cell).isEmpty()) ||
               (tiles && !tiles->tiles.at(cell).isNull());
    });
}

Clip Clip::turned(Turn turn) const
{
    QTransform transform = turnAbout(turn, {});
    const QRectF box = transform.mapRect(QRectF(cells.boundingRect()));
    transform *= QTransform::fromTranslate(-box.x(), -box.y());

    Clip result{legend, levelId, mapCells(transform, cells), {}, templates, tilesets, links};
    for (const Layer& layer : layers) {
        Layer& part = result.layers.emplace_back(gatherGrids(layer, cells, transform, turn));
        if (const auto* objects = layer.as<ObjectLayer>()) {
            for (const MapObject& object : objects->paint)
                turnObject(part.as<ObjectLayer>()->paint.emplace_back(object), turn, transform);
        }
    }
    return result;
}

QList<ObjectRef> objectsOn(const Legend& legend, const Level& level, const QList<int>& layerIds,
                           const QRegion& cells)
{
    QList<ObjectRef> found;
    for (const int id : layerIds) {
        const auto* layer = level.content<ObjectLayer>(id);
        if (!layer)
            continue;
        for (const MapObject* object :
             ShownObjects(legend, level, *layer).within(cells.boundingRect())) {
            if (shapes::covers(cells, object->cell()))
                found.append(ObjectRef::to(id, *object));
        }
    }
    return found;
}

void renumberObjects(QList<MapObject>& objects, Level& level, int sourceLevelId)
{
    QHash<int, int> newIds;
    Progress progress(objects.size());
    for (MapObject& object : objects) {
        progress.next();
        object.origin.clear();
        const int oldId = std::exchange(object.id, level.takeObjectId(object));
        if (oldId != 0)
            newIds[oldId] = object.id;
    }
    for (MapObject& object : objects) {
        forEachProperty(object.properties, [&](Property& property) {
            if (property.type != Property::Type::Object)
                return;
            const Reference old = Reference::in(property);
            const int targetLevelId = old.level == 0 ? sourceLevelId : old.level;
            Reference reference{targetLevelId == level.id ? 0 : targetLevelId, old.object};
            if (targetLevelId == sourceLevelId && newIds.contains(old.object))
                reference = {0, newIds[old.object]};
            else if (old.object == 0 || (sourceLevelId == 0 && level.id != 0))
                reference = {};
            reference.writeInto(property);
        });
    }
}

} // namespace mapwright
