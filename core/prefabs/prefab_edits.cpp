#include "core/prefabs/prefab_edits.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/prefabs/prefab_level.h"
#include "core/prefabs/sockets.h"

namespace mapwright {

namespace {

TerrainId ownTerrainFor(const Legend& legend, const Terrain* standard)
{
    if (!standard)
        return 0;
    if (const Terrain* same = legend.standardTerrain(standard->key))
        return same->id;
    const auto alike = std::ranges::find_if(legend.terrains, [&](const Terrain& terrain) {
        return !terrain.isFeature() && terrain.walkable == standard->walkable;
    });
    return alike != legend.terrains.end() ? alike->id : legend.terrains.value(0).id;
}

/// Returns the prefab with this name, or null. Also compares display names, because built-in names
/// are shown translated.
const Prefab* prefabCalled(const Project& project, const QString& name)
{
    const auto found = std::ranges::find_if(project.prefabs, [&](const Prefab& prefab) {
        return prefab.name == name || displayName(prefab.name) == name;
    });
    return found != project.prefabs.end() ? &*found : nullptr;
}

void cropPrefab(Prefab& prefab, const QRect& kept)
{
    Raster<Cell> cells(kept);
    forEachCell(kept & prefab.cells.bounds(),
                [&](QPoint cell) { cells[cell] = prefab.cells[cell]; });
    cells.moveTo({});
    prefab.cells = std::move(cells);
    Raster<TileRef> tiles(kept);
    forEachCell(kept & prefab.tiles.bounds(),
                [&](QPoint cell) { tiles[cell] = prefab.tiles[cell]; });
    tiles.moveTo({});
    prefab.tiles =
        std::ranges::all_of(tiles.values(), &TileRef::isNull) ? Raster<TileRef>() : tiles;
    prefab.entities.removeIf(
        [&](const MapObject& entity) { return !kept.contains(entity.cell()); });
    prefab.sockets.removeIf([&](const Socket& socket) { return !kept.contains(socket.cells()); });
    for (MapObject& entity : prefab.entities)
        entity.position -= kept.topLeft();
    for (Socket& socket : prefab.sockets)
        socket.cell -= kept.topLeft();
    for (RandomPart& part : prefab.randomParts)
        part.cells = (part.cells & kept).translated(-kept.topLeft());
    prefab.randomParts.removeIf([](const RandomPart& part) { return part.cells.isEmpty(); });
}

} // namespace

Cell convertToLegend(const Legend& legend, const Legend& standard, Cell cell)
{
    for (const TerrainId id : {std::exchange(cell.ground, 0), std::exchange(cell.feature, 0)}) {
        if (const TerrainId own = ownTerrainFor(legend, standard.terrain(id)); own != 0)
            cell = legend.placed(own, cell);
    }
    return cell;
}

Prefab convertToLegend(const Legend& legend, Prefab standard)
{
    const Legend source = Legend::standard();
    for (Cell& cell : standard.cells.values()) {
        const Terrain* drawn = source.terrain(cell.feature);
        const Terrain* alike = drawn && drawn->side ? legend.terrainWith(*drawn->side) : nullptr;
        cell = alike ? legend.placed(alike->id, convertToLegend(legend, source, {cell.ground}))
                     : convertToLegend(legend, source, cell);
    }
    for (MapObject& entity : standard.entities) {
        const EntityType* own = legend.standardEntityType(entity.type);
        entity.type = own ? own->key : QString();
    }
    standard.entities.removeIf([](const MapObject& entity) { return entity.type.isEmpty(); });
    return standard;
}

Cell standardCell(const Legend& legend, Terrain::Role role)
{
    const Legend standard = Legend::standard();
    const Terrain* own = legend.terrainWith(role);
    const Cell cell = standard.placed(standard.terrainWith(role)->id, {});
    return own ? legend.placed(own->id, convertToLegend(legend, standard, {cell.ground}))
               : convertToLegend(legend, standard, cell);
}

Prefab blankPrefab(const Legend& legend, const QString& name)
{
    // The size is 3×3 blocks of 3 cells, like the built-in rooms, so that it can be part of a loop.
    Prefab prefab{.name = name,
                  .cells = Raster<Cell>(QSize(9, 9), standardCell(legend, Terrain::Role::Wall))};
    const Cell floor = standardCell(legend, Terrain::Role::Floor);
    forEachCell(prefab.cells.bounds().adjusted(1, 1, -1, -1),
                [&](QPoint cell) { prefab.cells[cell] = floor; });
    return prefab;
}

void addPrefab(Project& project, Prefab prefab)
{
    prefab.name = firstFreeName(prefab.name, " ", [&](const QString& name) {
        return prefabCalled(project, name) != nullptr;
    });
    project.prefabs.append(std::move(prefab));
}

void renamePrefab(const Project& project, Prefab& prefab, const QString& name)
{
    if (name == displayName(prefab.name))
        return;
    if (name.isEmpty() || prefabCalled(project, name))
        throw Error(Tr::tr("Each prefab needs a name of its own."));
    prefab.name = name;
}

void allowTurn(Prefab& prefab, int quarters, bool isAllowed)
{
    QList<int> turns = prefab.turns;
    turns.removeAll(quarters);
    if (isAllowed)
        turns.append(quarters);
    if (turns.isEmpty())
        throw Error(Tr::tr("At least one turn must be allowed."));
    std::ranges::sort(turns);
    prefab.turns = turns;
}

void requirePrefabSize(QSize size)
{
    if (size.width() > maxPrefabSide || size.height() > maxPrefabSide)
        throw Error(Tr::tr("A prefab is at most %1×%1 cells, and this is %2×%3.")
                        .arg(maxPrefabSide)
                        .arg(size.width())
                        .arg(size.height()));
}

void resizePrefab(Prefab& prefab, const QRect& kept)
{
    requirePrefabSize(kept.size());
    cropPrefab(prefab, kept);
}

bool resizingCutsPrefab(const Prefab& prefab, const QRect& kept)
{
    QRect used = drawnBounds(prefab);
    for (const MapObject& entity : prefab.entities)
        used |= QRect(entity.cell(), entity.cell());
    for (const Socket& socket : prefab.sockets)
        used |= socket.cells();
    forEachCell(prefab.tiles.bounds(), [&](QPoint cell) {
        used |= prefab.tiles[cell].isNull() ? QRect() : QRect(cell, cell);
    });
    return !used.isEmpty() && !kept.contains(used);
}

QRect drawnBounds(const Prefab& prefab)
{
    QRect drawn;
    forEachCell(prefab.cells.bounds(), [&](QPoint cell) {
        if (!prefab.cells[cell].isEmpty())
            drawn |= QRect(cell, cell);
    });
    return drawn;
}

} // namespace mapwright
