#include "doorways.h"
#include "core/generate/toolkit/level_queries.h"

namespace mapwright::connecting {

namespace {

/// Returns the row or column of cells between two walls that contains `door`. Returns an empty
/// rectangle if both are wider than the character.
QRect gapAround(Generation& generation, QPoint door)
{
    const int width = passageWidth(generation);
    const auto isOpen = [&](QPoint cell) {
        return generation.legend().isWalkable(generation.cells().valueOr(cell, {}));
    };
    for (const QPoint across : {QPoint(1, 0), QPoint(0, 1)}) {
        QPoint first = door;
        QPoint last = door;
        while (isOpen(first - across) && (last - first).manhattanLength() < width)
            first -= across;
        while (isOpen(last + across) && (last - first).manhattanLength() < width)
            last += across;
        if ((last - first).manhattanLength() < width)
            return {first, last};
    }
    return {};
}

} // namespace

void fitDoors(Generation& generation, const Raster<Cell>& before)
{
    const Terrain* door = generation.legend().terrainWith(Terrain::Role::Door);
    if (!door || !door->isFeature() || !door->walkable)
        return;
    Raster<Cell>& cells = generation.cells();
    forEachCell(cells.bounds(), [&](QPoint at) {
        const auto wasOpened = [&](QPoint step) {
            return cells.valueOr(at + step, {}).ground != before.valueOr(at + step, {}).ground;
        };
        if (before[at].feature != door->id || generation.fixed()[at] != 0 ||
            std::ranges::none_of(sideSteps, wasOpened))
            return;
        cells[at].feature = 0;
        forEachCell(gapAround(generation, at), [&](QPoint cell) {
            if (generation.fixed()[cell] == 0 && cells[cell].feature == 0)
                cells[cell].feature = door->id;
        });
    });
}

} // namespace mapwright::connecting
