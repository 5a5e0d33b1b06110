#include "core/prefabs/prefab_edits.h"

#include "core/error.h"
#include "core/formats/built_in.h"
#include "core/prefabs/sheet.h"
#include "core/prefabs/sockets.h"
#include "core/tr.h"

namespace mapwright {

namespace {

TerrainId ownTerrainFor(const Legend& legend, const Terrain* standard)
{
    if (!standard)
        return 0;
    if (const Terrain* same = legend.terrain(standard->key))
        return same->id;
    const auto alike = std::ranges::find_if(legend.terrains, [&](const Terrain& terrain) {
        return !terrain.isFeature() && terrain.walkable == standard->walkable;
    });
    return alike != legend.terrains.end() ? alike->id : legend.terrains.value(0).id;
}

Cell inOwnLegend(const Legend& legend, const Legend& standard, Cell cell)
{
    for (const TerrainId id : {std::exchange(cell.ground, 0), std::exchange(cell.feature, 0)}) {
        if (const TerrainId own = ownTerrainFor(legend, standard.terrain(id)); own != 0)
            cell = legend.placed(own, cell);
    }
    return cell;
}

/// Names are compared as they are shown too, since a built-in one is shown translated.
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
    prefab.entities.removeIf(
        [&](const MapObject& entity) { return !kept.contains(entity.cell()); });
    prefab.sockets.removeIf([&](const Socket& socket) { return !kept.contains(socket.cells()); });
    for (MapObject& entity : prefab.entities)
        entity.position -= kept.topLeft();
    for (Socket& socket : prefab.sockets)
        socket.cell -= kept.topLeft();
}

} // namespace

Cell standardCell(const Legend& legend, QStringView key)
{
    const Legend standard = Legend::standard();
    return inOwnLegend(legend, standard, standard.placed(standard.terrain(key)->id, {}));
}

Prefab blankPrefab(const Legend& legend, const QString& name)
{
    // Three blocks of three, like the built-in rooms, so that loops can close through it.
    Prefab prefab{.name = name, .cells = Raster<Cell>(QSize(9, 9), standardCell(legend, u"wall"))};
    const Cell floor = standardCell(legend, u"floor");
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
    if (size.width() > greatestPrefabSide || size.height() > greatestPrefabSide)
        throw Error(Tr::tr("A prefab is at most %1×%1 cells, and this is %2×%3.")
                        .arg(greatestPrefabSide)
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

QList<Prefab> placeable(QList<Prefab> prefabs)
{
    prefabs.removeIf([](const Prefab& prefab) { return drawnBounds(prefab).isEmpty(); });
    for (Prefab& prefab : prefabs) {
        prefab.sockets.removeIf(
            [&](const Socket& socket) { return !isOnOutline(prefab.cells, socket); });
        prefab.entities.removeIf([&](const MapObject& entity) {
            return prefab.cells.valueOr(entity.cell(), {}).isEmpty();
        });
        cropPrefab(prefab, drawnBounds(prefab));
    }
    return prefabs;
}

std::optional<Prefab> builtInPrefab(const Legend& legend, const QString& name)
{
    const Project standard = standardProject();
    const Prefab* found = findBy(standard.prefabs, &Prefab::name, name);
    if (!found)
        return std::nullopt;
    Prefab prefab = *found;
    for (Cell& cell : prefab.cells.values())
        cell = inOwnLegend(legend, standard.legend, cell);
    prefab.entities.removeIf(
        [&](const MapObject& entity) { return !legend.entityType(entity.type); });
    return prefab;
}

QStringList missingBuiltInPrefabs(const Project& project)
{
    const Project standard = standardProject();
    QStringList names;
    for (const Prefab& prefab : standard.prefabs) {
        if (!findBy(project.prefabs, &Prefab::name, prefab.name))
            names.append(prefab.name);
    }
    return names;
}

void restoreBuiltInPrefabs(Project& project)
{
    for (const QString& name : missingBuiltInPrefabs(project)) {
        if (std::optional<Prefab> prefab = builtInPrefab(project.legend, name))
            project.prefabs.append(std::move(*prefab));
    }
}

} // namespace mapwright
