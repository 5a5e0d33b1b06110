#include "core/analysis/crossings.h"

#include "core/movement/nav_grid.h"
#include <algorithm>

namespace mapwright {

namespace {

bool isOpenAt(const OpenEdges& edges, int side, QPoint cell)
{
    const int index = side % 2 == 0 ? cell.x() : cell.y();
    return index >= 0 && index < edges.sides[side].size() && edges.sides[side].testBit(index);
}

} // namespace

OpenEdges openEdgesOf(const Definitions& definitions, const Level& level)
{
    const NavGrid grid(definitions, level);
    OpenEdges edges{.characterSize = {grid.body().width, grid.body().height}};
    for (int side = 0; side < 4; ++side) {
        const QRect cells = edgeCells(level.size, side);
        QBitArray& bits = edges.sides[side];
        bits.resize(std::max(cells.width(), cells.height()));
        int index = 0;
        forEachCell(cells,
                    [&](QPoint cell) { bits.setBit(index++, grid.dropOn(cell).has_value()); });
    }
    return edges;
}

QList<QRect> crossingsOf(const Project& project, const Border& border, const OpenEdges& here,
                         const OpenEdges& there)
{
    QList<QRect> runs;
    bool isInRun = false;
    forEachCell(border.cells, [&](QPoint cell) {
        const bool isOpen = isOpenAt(here, border.side, cell) &&
                            isOpenAt(there, border.neighbourSide, border.cellAcross(project, cell));
        if (isOpen && isInRun)
            runs.last().setBottomRight(cell);
        else if (isOpen)
            runs.append({cell, cell});
        isInRun = isOpen;
    });
    runs.removeIf([&](const QRect& run) {
        return border.side % 2 == 0 ? run.width() < here.characterSize.width()
                                    : run.height() < here.characterSize.height();
    });
    return runs;
}

} // namespace mapwright
