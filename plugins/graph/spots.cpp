#include "spots.h"

#include "shape.h"
#include <utility>

namespace mapwright::graph {

Spots::Spots(Raster<quint8> floor, int width) : m_free(std::move(floor)), m_width(width) {}

void Spots::reserve(const QRect& cells)
{
    forEachCell(cells & m_free.bounds(), [&](QPoint cell) { m_free[cell] = 0; });
}

std::optional<QPoint> Spots::take(QSize size)
{
    const auto takenIn = [&](const QRect& cells) {
        int taken = 0;
        forEachCell(cells, [&](QPoint cell) { taken += int(m_free.valueOr(cell, 0) == 0); });
        return taken;
    };
    std::optional<QPoint> best;
    std::pair bestRank(0, 0);
    forEachCell(m_free.bounds(), [&](QPoint cell) {
        const QRect cells(cell, size);
        const int distance = (cells.center() - m_free.bounds().center()).manhattanLength();
        if (m_free[cell] == 0 || (best && bestRank <= std::pair(0, distance)) || takenIn(cells) > 0)
            return;
        if (const std::pair rank(takenIn(grown(cells, m_width)), distance);
            !best || rank < bestRank) {
            best = cell;
            bestRank = rank;
        }
    });
    if (best)
        reserve({*best, size});
    return best;
}

} // namespace mapwright::graph
