#include "core/edit/terrain_edits.h"

#include "core/edit/cell_progress.h"
#include "core/grid/shapes.h"
#include "core/model/shown_objects.h"

namespace mapwright {

namespace {

/// Sets the paint of each cell to `change(shown)`, unless that returns Cell::untouched().
template <typename Change>
void repaint(TerrainLayer& layer, const QRegion& cells, const Change& change)
{
    forEachCellWithProgress(cells & layer.paint.bounds(), [&](QPoint at) {
        if (const Cell cell = change(layer.at(at)); cell != Cell::untouched()) {
            layer.paint.set(at, cell);
            layer.overrides.set(at, {});
        }
    });
}

/// Returns the cells of the shown generated props that lie partly in `cells`. Half a prop cannot be
/// kept.
QRegion propsTouching(const Legend& legend, const Level& level, const QRegion& cells)
{
    const QSet<QString> props = legend.propKeys();
    const ShownObjects shown(legend, level, *level.content<ObjectLayer>(level.baseLayers.entities));
    QRegion covered;
    for (const MapObject* object : shown.within(cells.boundingRect())) {
        if (object->id == 0 && object->isEntity() && props.contains(object->type) &&
            cells.intersects(object->cells()) && !(QRegion(object->cells()) - cells).isEmpty())
            covered += object->cells();
    }
    return covered;
}

/// Removes the generated objects on `cells` that are not shown, so that they cannot return.
void removeHiddenSprites(const Legend& legend, Level& level, const QRegion& cells)
{
    ObjectLayer& entities = level.baseEntities();
    const QSet<QString> props = legend.propKeys();
    QSet<QString> shown;
    for (const MapObject* entity :
         ShownObjects(legend, level, entities).within(cells.boundingRect()))
        shown.insert(entity->origin);
    entities.base.edit().removeIf([&](const MapObject& entity) {
        return (props.contains(entity.type) ? cells.intersects(entity.cells())
                                            : shapes::covers(cells, entity.cell())) &&
               !shown.contains(entity.origin);
    });
}

} // namespace

void paintTerrain(const Legend& legend, TerrainLayer& layer, const QRegion& cells,
                  TerrainId terrain)
{
    std::array<Cell, 256> byGround;
    for (int ground = 0; ground <= lastTerrainId; ++ground)
        byGround[ground] = legend.placed(terrain, {TerrainId(ground)});
    repaint(layer, cells, [&](Cell shown) { return byGround[shown.ground]; });
}

void eraseTerrain(TerrainLayer& layer, const QRegion& cells)
{
    repaint(layer, cells, [](Cell) { return Cell(); });
}

void eraseFeatures(TerrainLayer& layer, const QRegion& cells)
{
    repaint(layer, cells,
            [](Cell shown) { return shown.feature != 0 ? Cell{shown.ground} : Cell::untouched(); });
}

void revertToBase(Level& level, const QRegion& cells)
{
    if (auto* terrain = level.content<TerrainLayer>(level.baseLayers.terrain)) {
        forEachCell(cells & level.bounds(), [&](QPoint at) {
            terrain->paint.set(at, Cell::untouched());
            terrain->overrides.set(at, {});
        });
    }
    if (auto* entities = level.content<ObjectLayer>(level.baseLayers.entities)) {
        entities->paint.removeIf([&](const MapObject& object) {
            return (object.isEntity() || !object.origin.isEmpty()) &&
                   shapes::covers(cells, object.cell());
        });
        for (const MapObject& object : entities->base.list()) {
            if (!entities->deleted.isEmpty() && shapes::covers(cells, object.cell()))
                entities->deleted.remove(object.origin);
        }
    }
}

void lockCells(const Legend& legend, Level& level, const QRegion& cells)
{
    QRegion locked = cells;
    if (!level.hasOnlyTiles() || level.layer(level.baseLayers.entities)) {
        level.baseEntities();
        locked += propsTouching(legend, level, cells);
        removeHiddenSprites(legend, level, locked);
    }
    // Copy the shown cells into the base, so that later strokes cannot change a seed's result.
    TerrainLayer* terrain = level.hasOnlyTiles() ? nullptr : &level.baseTerrain();
    forEachCell(locked & level.bounds(), [&](QPoint at) {
        if (terrain)
            terrain->base.set(at, terrain->at(at));
        level.locks.set(at, 1);
    });
}

void unlockCells(Level& level, const QRegion& cells)
{
    for (const QRect& rect : cells& level.bounds())
        level.locks.write(Raster<quint8>(rect));
}

} // namespace mapwright
