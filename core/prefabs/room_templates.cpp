#include "core/prefabs/room_templates.h"

#include "core/prefabs/prefab_edits.h"

namespace mapwright {

QList<Prefab> prefabsFor(View view, QList<Prefab> prefabs)
{
    prefabs.removeIf([view](const Prefab& prefab) { return prefab.view != view; });
    return prefabs;
}

QSize templateSizeOf(const QList<Prefab>& prefabs)
{
    QSize best(12, 9);
    int bestCount = 0;
    QMap<std::pair<int, int>, int> counts;
    for (const Prefab& prefab : prefabsFor(View::Side, prefabs)) {
        const int count = ++counts[{prefab.cells.width(), prefab.cells.height()}];
        if (count > bestCount) {
            bestCount = count;
            best = prefab.cells.size();
        }
    }
    return best;
}

Prefab blankTemplate(const Project& project, const QString& name)
{
    Prefab prefab{.name = name,
                  .role = Prefab::Role::Corridor,
                  .cells = Raster<Cell>(templateSizeOf(project.prefabs),
                                        standardCell(project.legend, Terrain::Role::Wall)),
                  .view = View::Side};
    const Cell air = standardCell(project.legend, Terrain::Role::Floor);
    forEachCell(prefab.cells.bounds().adjusted(0, 1, 0, -1),
                [&](QPoint cell) { prefab.cells[cell] = air; });
    return prefab;
}

void setPrefabView(Prefab& prefab, View view)
{
    prefab.view = view;
    if (prefab.isSideView()) {
        prefab.sockets.clear();
        prefab.rule = {};
    } else {
        prefab.randomParts.clear();
    }
}

std::optional<int> randomPartAt(const Prefab& prefab, QPoint cell)
{
    for (int index = 0; index < prefab.randomParts.size(); ++index) {
        if (prefab.randomParts[index].cells.contains(cell))
            return index;
    }
    return std::nullopt;
}

std::optional<int> addToRandomPart(Prefab& prefab, std::optional<int> index, const QRegion& cells,
                                   int chance)
{
    const QRegion inside = cells & prefab.cells.bounds();
    if (inside.isEmpty())
        return index;
    for (RandomPart& part : prefab.randomParts)
        part.cells -= inside;
    if (index)
        prefab.randomParts[*index].cells += inside;
    else
        prefab.randomParts.append({inside, chance});
    removeFromRandomParts(prefab, {});
    return randomPartAt(prefab, inside.begin()->topLeft());
}

void removeFromRandomParts(Prefab& prefab, const QRegion& cells)
{
    for (RandomPart& part : prefab.randomParts)
        part.cells -= cells;
    prefab.randomParts.removeIf([](const RandomPart& part) { return part.cells.isEmpty(); });
}

Prefab withPartsDecided(const Legend& legend, Prefab prefab,
                        const std::function<bool(const RandomPart&)>& appears)
{
    QRegion missing;
    for (const RandomPart& part : std::exchange(prefab.randomParts, {})) {
        if (!appears(part))
            missing += part.cells;
    }
    const Cell air = standardCell(legend, Terrain::Role::Floor);
    forEachCell(missing & prefab.cells.bounds(), [&](QPoint cell) { prefab.cells[cell] = air; });
    forEachCell(missing & prefab.tiles.bounds(), [&](QPoint cell) { prefab.tiles[cell] = {}; });
    prefab.entities.removeIf(
        [&](const MapObject& entity) { return missing.contains(entity.cell()); });
    return prefab;
}

} // namespace mapwright
