#include "core/generate/toolkit/wall_carver.h"

#include "core/generate/toolkit/level_queries.h"
#include "core/grid/mask.h"
#include "core/grid/tunnels.h"

namespace mapwright {

WallCarver::WallCarver(Generation& generation)
    : m_generation(generation),
      m_floor(generation.legend().placed(generation.terrain("floor"), {})),
      m_wall(generation.legend().placed(generation.terrain("wall"), m_floor)),
      m_states(generation.cells().bounds(), State::Kept)
{
    Raster<Cell>& cells = generation.cells();
    const Raster<quint8>& fixed = generation.fixed();
    const QRect inner = cells.bounds().adjusted(1, 1, -1, -1);
    forEachCell(inner, [&](QPoint cell) { m_states[cell] = State::Solid; });
    std::ranges::transform(cells.values(), fixed.values(), cells.values().begin(),
                           [&](Cell cell, quint8 isFixed) { return isFixed != 0 ? cell : m_wall; });
    forEachMarked(fixed, fixed.bounds(), [&](QPoint cell) {
        const int reach = int(cells[cell].isEmpty());
        forEachCell(QRect(cell, cell).adjusted(-reach, -reach, reach, reach) & inner,
                    [&](QPoint near) { m_states[near] = State::Kept; });
    });
}

bool WallCarver::canDig(const QRect& rect) const
{
    bool isFree = true;
    forEachCell(rect, [&](QPoint cell) {
        isFree = isFree && m_states.valueOr(cell, State::Kept) != State::Kept;
    });
    return isFree;
}

void WallCarver::dig(const QRect& rect)
{
    Raster<Cell>& cells = m_generation.cells();
    forEachCell(rect, [&](QPoint cell) {
        if (m_states.valueOr(cell, State::Kept) != State::Solid)
            return;
        m_states[cell] = State::Dug;
        cells[cell] = m_floor;
        ++m_dugCount;
    });
}

void WallCarver::fill(QPoint cell, Cell with)
{
    m_states[cell] = State::Solid;
    m_generation.cells()[cell] = with;
}

bool WallCarver::joinAroundFixedCells(int tunnelWidth)
{
    if (!isAnyMarked(m_generation.fixed().values()))
        return false;
    const qint64 dugBefore = m_dugCount;
    for (const QPoint step : sideSteps)
        openEntrances(step);
    digTunnels(tunnelWidth);
    return m_dugCount != dugBefore;
}

void WallCarver::openEntrances(QPoint towardsFixed)
{
    const Raster<Cell>& cells = m_generation.cells();
    const Raster<quint8>& fixed = m_generation.fixed();
    const auto isWalkable = m_generation.legend().walkableTable();
    const auto isBeforeEntrance = [&](QPoint cell) {
        return m_states.valueOr(cell, State::Kept) != State::Kept &&
               fixed[cell + towardsFixed] != 0 && isWalkable[cells[cell + towardsFixed].top()];
    };
    // A row of adjacent cells is one entrance, and needs only one opening.
    const QPoint along = towardsFixed.transposed();
    forEachMarked(fixed, fixed.bounds(), [&](QPoint entrance) {
        const QPoint first = entrance - towardsFixed;
        if (!isBeforeEntrance(first) || isBeforeEntrance(first - along))
            return;
        int length = 0;
        for (; isBeforeEntrance(first + along * length); ++length) {
            if (isDug(first + along * length))
                return;
        }
        dig({first + along * (length / 2), QSize(1, 1)});
    });
}

void WallCarver::digTunnels(int width)
{
    const QRect bounds = m_states.bounds();
    Raster<TunnelCost> tunnelCosts(bounds);
    Raster<quint8> dug(bounds);
    forEachCell(bounds, [&](QPoint cell) {
        tunnelCosts[cell].cost = quint8(m_states[cell] != State::Kept);
        dug[cell] = quint8(m_states[cell] == State::Dug);
    });
    const Network network = linkRegions(
        tunnelCosts, dug, [this](double done) { m_generation.progress(0.8 + 0.15 * done); });
    for (const Link& link : network.links) {
        for (std::size_t index = 1; index + 1 < link.cells.size(); ++index)
            dig({link.cells[index], QSize(width, width)});
    }
}

} // namespace mapwright
