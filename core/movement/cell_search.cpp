#include "core/movement/cell_search.h"

#include "core/base/limits.h"

namespace mapwright {

CellSearch::CellSearch(const NavWorld& world, const StepCosts& costs, const StopToken& stop)
    : m_world(world), m_costs(costs), m_stop(stop),
      m_buckets(costs.empty() ? 2 : limits::terrainCost + 1)
{
}

void CellSearch::run(const Spot& source, bool stopsAtExits, const Admit& admit, const Visit& visit)
{
    m_arrivals.assign(m_world.grids.size(), {});
    m_origins.clear();
    for (std::vector<Spot>& bucket : m_buckets)
        bucket.clear();
    m_source = source;
    m_waiting = 0;
    arrivalsIn(source.part)[source.at] = listedInOrigins;
    enqueue(source, 0);
    for (qint64 cost = 0; m_waiting > 0; ++cost) {
        m_stop.check();
        std::vector<Spot>& bucket = m_buckets[cost % std::ssize(m_buckets)];
        for (const Spot& spot : bucket) {
            if (!visit(spot, cost))
                return;
            if (!stopsAtExits || !m_world.isGoal(spot))
                expand(spot, cost, admit);
        }
        m_waiting -= std::ssize(bucket);
        bucket.clear();
    }
}

QList<RouteMove> CellSearch::movesTo(Spot spot) const
{
    QList<RouteMove> moves;
    while (spot != m_source) {
        const int arrival = m_arrivals[spot.part][spot.at];
        const QPoint offset((arrival - 1) % 3 - 1, (arrival - 1) / 3 - 1);
        const Origin origin = arrival == listedInOrigins
                                  ? m_origins[spot]
                                  : Origin{{spot.part, spot.at - offset}, offset};
        moves.append(origin.offset);
        spot = origin.from;
    }
    std::ranges::reverse(moves);
    return moves;
}

Raster<quint8>& CellSearch::arrivalsIn(int part)
{
    if (m_arrivals[part].values().empty())
        m_arrivals[part] = Raster<quint8>(m_world.grid(part).traits().bounds());
    return m_arrivals[part];
}

int CellSearch::costOf(const Spot& spot) const
{
    return m_costs.empty() ? 1 : m_costs[spot.part].valueOr(spot.at, 1);
}

void CellSearch::enqueue(const Spot& spot, qint64 cost)
{
    m_buckets[cost % std::ssize(m_buckets)].push_back(spot);
    ++m_waiting;
}

void CellSearch::expand(const Spot& from, qint64 cost, const Admit& admit)
{
    const auto follow = [&](QPoint offset, const std::optional<NavWorld::Move>& move) {
        if (!move)
            return;
        const qint64 total = cost + costOf(move->to);
        if (!move->touches.empty() && !admit(from, offset, *move, total))
            return;
        if (quint8& arrival = arrivalsIn(move->to.part)[move->to.at]; arrival == notVisited) {
            arrival = listedInOrigins;
            m_origins.insert(move->to, {from, offset});
            enqueue(move->to, total);
        }
    };
    const NavGrid& grid = m_world.grid(from.part);
    const TerrainNeeds& needs = grid.terrainNeeds();
    const bool isPlain = grid.has(from.at, NavGrid::Plain);
    Raster<quint8>& arrivals = m_arrivals[from.part];
    for (const QPoint target : grid.targetsFrom(from.at)) {
        const bool isTargetPlain = grid.has(target, NavGrid::Plain);
        // Most moves lead to a visited position. Skip them without checking entities.
        if (isTargetPlain && arrivals[target] != notVisited)
            continue;
        const QPoint offset = target - from.at;
        const int reach = std::max(std::abs(offset.x()), std::abs(offset.y()));
        if (isPlain && isTargetPlain && reach == 1 &&
            (needs.isEmpty() || offset.manhattanLength() == 1)) {
            arrivals[target] = quint8(3 * offset.y() + offset.x() + 5);
            enqueue({from.part, target}, cost + costOf({from.part, target}));
        } else {
            follow(offset, m_world.enter(from, target));
        }
    }
    if (m_world.joins->parts[from.part].crossings.isEmpty() ||
        grid.traits().bounds().adjusted(1, 1, -1, -1).contains(grid.bodyAt(from.at)))
        return;
    for (int side = 0; side < 4; ++side)
        follow(sideSteps[side], m_world.leave(from, side));
}

} // namespace mapwright
