#include "core/formats/text/text_format.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/formats/export_files.h"
#include "core/formats/text_map.h"
#include "core/movement/named_kinds.h"
#include "core/movement/nav_grid.h"
#include "core/movement/side_cells.h"
#include "core/movement/surface.h"

namespace mapwright {

namespace {

/// Returns the cells to write. Tiles have no characters, so where tiles determine what blocks, the
/// cell becomes a wall or a floor. A prop that blocks becomes a wall too.
Raster<Cell> textCellsOf(const Legend& legend, const Level& level, const NavGrid& navGrid)
{

    Raster<Cell> cells = drawnTerrain(level, level.bounds());
    const Terrain* wall = legend.terrainWith(Terrain::Role::Wall);
    const Terrain* floor = legend.terrainWith(Terrain::Role::Floor);
    if (!wall || !floor)
        return cells;
    const bool hasBlockingTiles = level.hasBlockingTiles();
    const auto isWalkable = legend.walkableTable();
    forEachCell(cells.bounds(), [&](QPoint at) {
        const bool isOpen = navGrid.has(at, NavGrid::Floor);
        if (!navGrid.has(at, NavGrid::Void) &&
            (cells[at].isEmpty() ? hasBlockingTiles : isWalkable[cells[at].top()] != isOpen))
            cells[at] = legend.placed((isOpen ? floor : wall)->id, {});
    });
    return cells;
}

/// Works like textCellsOf() in side view, where a tile or a shape can be any kind of cell.
Raster<Cell> sideTextCellsOf(const Project& project, const Level& level)
{
    const Legend& legend = project.legend;
    Raster<Cell> cells = drawnTerrain(level, level.bounds());
    const Raster<SideKind> kinds = sideCellsWithoutItems(project, level);
    forEachCell(cells.bounds(), [&](QPoint at) {
        const Terrain* own = legend.terrain(cells[at].top());
        if (own ? own->sideKind() == kinds[at]
                : kinds[at] == SideKind::Air && level.hasTerrainLayer())
            return;
        if (const Terrain* terrain = legend.terrainWith(kinds[at]))
            cells[at] = legend.placed(terrain->id, {});
    });
    return cells;
}

/// Adds a warning if the character of an entity takes the place of more than air.
void warnOfCoveredKinds(const Legend& legend, const Raster<Cell>& cells,
                        const QList<MapObject>& entities, QStringList& warnings)
{
    const auto covering = std::ranges::find_if(entities, [&](const MapObject& entity) {
        const Terrain* terrain = legend.terrain(cells[entity.cell()].top());
        return terrain && terrain->sideKind() != SideKind::Air;
    });
    if (covering != entities.end())
        warnings << Tr::tr("a text map has air under each entity, so the platforms, ladders and "
                           "water there are left out, first at %1,%2")
                        .arg(covering->cell().x())
                        .arg(covering->cell().y());
}

/// Returns one entity for each character to write. If a cell has several, the last one is written.
QList<MapObject> textEntitiesOf(const Level& level, const NavGrid& navGrid, QStringList& warnings)
{
    using enum EntityType::Role;
    QList<NavGrid::Entity> inDrawOrder = navGrid.entities();
    std::ranges::stable_partition(
        inDrawOrder, [](const NavGrid::Entity& entity) { return entity.role == None; });
    QList<MapObject> entities;
    QList<QPoint> inWalls;
    for (const NavGrid::Entity& entity : std::as_const(inDrawOrder)) {
        if (!navGrid.has(entity.cell, NavGrid::Floor))
            inWalls.append(entity.cell + level.tiled.origin);
        // A door must still close its whole gap, and an exit must be reachable from the same cells.
        // A second start or teleporter would change the meaning of the map.
        const bool isSingle =
            entity.role == None || entity.role == Start || entity.role == Teleporter;
        forEachCell(isSingle ? QRect(entity.cell, entity.cell) : entity.cells, [&](QPoint cell) {
            if (navGrid.has(cell, NavGrid::Floor))
                entities.append(MapObject::entity(entity.type, cell));
        });
    }
    if (!inWalls.isEmpty())
        warnings << Tr::tr("a text map has floor under each entity, so it leaves out %n that stand "
                           "where nobody can walk, the first at %1,%2",
                           nullptr, int(inWalls.size()))
                        .arg(inWalls.first().x())
                        .arg(inWalls.first().y());
    return entities;
}

/// Returns a text map of the level as the checks use it. Throws Error if the level has neither
/// terrain nor blocking rules.
QByteArray textOfLevel(const Project& project, const Level& level, QStringList& warnings)
{
    if (!level.hasBlockingTiles() && !level.hasTerrainLayer() && !namesKinds(level))
        throw Error(Tr::tr("a text map holds terrain, and this level has none; choose which of its "
                           "layers or tiles block, to write them as walls"));
    const NavGrid navGrid(project, level);
    const QList<MapObject> entities = textEntitiesOf(level, navGrid, warnings);
    QList<const MapObject*> shown;
    for (const MapObject& entity : entities)
        shown.append(&entity);
    const bool isSideView = level.rules.movement.isSideView();
    const Raster<Cell> cells =
        isSideView ? sideTextCellsOf(project, level) : textCellsOf(project.legend, level, navGrid);
    if (isSideView)
        warnOfCoveredKinds(project.legend, cells, entities, warnings);
    return formatTextMap(project.legend, cells, shown).join(u'\n').toUtf8() + '\n';
}

} // namespace

void TextFormat::read(const ReadTask& task) const
{
    if (task.symbols.isEmpty())
        task.project.addLevel(
            readTextLevel(task.project.legend, readFile(task.path), levelNameFor(task.path)));
    else
        SymbolFormat::read(task);
}

void TextFormat::write(const ExportTask& task) const
{
    const QByteArray text = textOfLevel(task.project, task.level, task.warnings);
    task.warnings += task.files.write(sourceOf(text));
}

} // namespace mapwright
