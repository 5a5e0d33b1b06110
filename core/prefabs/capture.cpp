#include "core/prefabs/capture.h"

#include "core/analysis/check.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/grid/shapes.h"
#include "core/model/shown_objects.h"
#include "core/model/terrain_support.h"
#include "core/movement/surface.h"
#include "core/prefabs/prefab_edits.h"
#include "core/prefabs/prefab_level.h"
#include "core/prefabs/sockets.h"
#include "core/prefabs/usage.h"

namespace mapwright {

namespace {

bool meansDoor(const QString& word)
{
    return QStringList{"door", "doors"}.contains(word.trimmed(), Qt::CaseInsensitive);
}

/// Returns the cells that a door object covers, or its single cell if it is a point.
QRect cellsOfDoor(const MapObject& door)
{
    const QRect covered = door.bounds().adjusted(0.25, 0.25, -0.25, -0.25).toAlignedRect();
    return door.shape == MapObject::Shape::Point || covered.isEmpty()
               ? QRect(door.cell(), door.cell())
               : covered;
}

/// Converts the tile layers and the door objects within `box` to terrain cells.
Raster<Cell> prefabCellsOfTiles(const Definitions& definitions, const Level& level,
                                const QRect& box)
{
    const Legend& legend = definitions.legend;
    const Cell wall = standardCell(legend, Terrain::Role::Wall);
    const Cell floor = standardCell(legend, Terrain::Role::Floor);
    const Cell door = standardCell(legend, Terrain::Role::Door);
    const Raster<quint8> walkable = walkableCells(definitions, level);
    Raster<Cell> cells(box);
    forEachLayer(level.layers, [&](const Layer& layer) {
        if (const auto* tiles = layer.as<TileLayer>()) {
            const bool isOfDoors = meansDoor(layer.name);
            forEachCell(box, [&](QPoint cell) {
                if (tiles->tiles.at(cell) != TileRef())
                    cells[cell] = isOfDoors || cells[cell] == door ? door : wall;
            });
        } else if (const auto* objects = layer.as<ObjectLayer>()) {
            for (const MapObject* object : ShownObjects(legend, level, *objects).within(box)) {
                if (meansDoor(object->type) || meansDoor(object->name))
                    forEachCell(cellsOfDoor(*object) & box, [&](QPoint at) { cells[at] = door; });
            }
        }
    });
    forEachCell(box, [&](QPoint cell) {
        if (walkable[cell] != 0 && cells[cell] != door)
            cells[cell] = floor;
    });
    return cells;
}

QList<MapObject> capturedEntities(const Legend& legend, const Level& level, const QRegion& cells)
{
    QList<MapObject> entities;
    forEachLayer(level.layers, [&](const Layer& layer) {
        const auto* objects = layer.as<ObjectLayer>();
        if (!objects)
            return;
        for (const MapObject* object :
             ShownObjects(legend, level, *objects).within(cells.boundingRect())) {
            if (!legend.entityType(object->type) || !shapes::covers(cells, object->cell()))
                continue;
            MapObject entity = MapObject::entity(object->type, object->cell());
            if (object->isEntity() && legend.entityType(object->type)->isProp) {
                entity.position = object->position;
                entity.size = object->size;
            }
            entity.name = object->name;
            entity.properties = level.detached(*object).properties;
            entities.append(entity);
        }
    });
    return forPrefab(entities);
}

} // namespace

bool needsBlockingForPrefab(const Level& level)
{
    return supportsTerrain(level) && reasonNotCheckable(level).has_value();
}

Prefab capturePrefab(const Definitions& definitions, const Level& level, const QRegion& cells,
                     const QString& name)
{
    const Legend& legend = definitions.legend;
    if (!supportsTerrain(level))
        throw Error(noTerrainReason(level));
    if (needsBlockingForPrefab(level))
        throw Error(
            Tr::tr("A prefab is made of terrain. First choose which layers or tiles block."));
    const QRegion inside = cells & level.bounds();
    const QRect box = inside.boundingRect();
    requirePrefabSize(box.size());

    const Raster<Cell> terrain = level.terrain(box);
    const Raster<Cell> tiles =
        level.hasBlockingTiles() ? prefabCellsOfTiles(definitions, level, box) : Raster<Cell>(box);
    Prefab prefab{.name = name,
                  .cells = Raster<Cell>(box),
                  .entities = capturedEntities(legend, level, inside)};
    for (const QRect& part : inside) {
        forEachCell(part, [&](QPoint cell) {
            prefab.cells[cell] = terrain[cell].isEmpty() ? tiles[cell] : terrain[cell];
        });
    }
    // In a map of tiles they are the walls and the floor, which the theme draws for a prefab.
    if (!level.hasOnlyTiles())
        prefab.tiles = tilesForPrefab(level, inside);
    const QRect drawn = drawnBounds(prefab);
    if (drawn.isEmpty())
        throw Error(Tr::tr("There is nothing there to make a prefab of."));
    resizePrefab(prefab, drawn);
    prefab.view = viewOfPrefabsFor(level);
    if (!prefab.isSideView())
        prefab.sockets = guessSockets(legend, prefab.cells);
    return prefab;
}

} // namespace mapwright
