#include "core/analysis/route.h"

#include "core/analysis/surface.h"

namespace mapwright {

namespace {

/// Dial's algorithm. A step's cost depends only on where it ends, so the first way found to a
/// state is a cheapest one.
class RouteSearch {
public:
    RouteSearch(const Board& board, const Raster<quint8>& costs, const Stop& stop)
        : m_board(board), m_costs(costs), m_stop(stop),
          m_buckets(costs.values().empty() ? 2 : limits::terrainCost + 1)
    {
    }

    /// Calls `visit(walker, cost)` for each state, cheapest first, until it returns false.
    template <typename Visit>
    void run(const Visit& visit)
    {
        if (!m_board.start() || m_board.isStartAssumed())
            return;
        arrivalAt(*m_board.start()) = 1;
        m_buckets.front().push_back(*m_board.start());
        for (qint64 cost = 0, waiting = 1; waiting > 0; ++cost) {
            m_stop.check();
            std::vector<Walker>& bucket = m_buckets[cost % std::ssize(m_buckets)];
            for (const Walker walker : bucket) {
                if (!visit(walker, cost))
                    return;
                waiting += expand(walker, cost) - 1;
            }
            bucket.clear();
        }
    }

    Route routeTo(Walker walker, qint64 cost)
    {
        std::vector<QPoint> directions;
        while (walker != *m_board.start()) {
            const QPoint direction = compassSteps[arrivalAt(walker) - 1];
            directions.push_back(direction);
            walker = m_origins[walker.keys].value(walker.at, {walker.at - direction, walker.keys});
        }
        Route route{.positions = {walker.at}, .steps = int(directions.size()), .cost = cost};
        std::ranges::reverse(directions);
        for (const QPoint direction : directions) {
            const Board::Move move = *m_board.step(walker, direction);
            if (move.teleporter >= 0) {
                route.positions.append(walker.at + direction);
                route.landings.append(route.positions.size());
            }
            if (move.walker.keys != walker.keys)
                route.pickups.append(route.positions.size());
            walker = move.walker;
            route.positions.append(walker.at);
        }
        return route;
    }

private:
    /// Returns how many states it queued.
    int expand(Walker from, qint64 cost)
    {
        const bool isPlain = m_board.has(from.at, Board::Plain);
        const Raster<quint8>& arrivals = m_arrivals[from.keys];
        int queued = 0;
        for (quint8 way = 1; const QPoint direction : m_board.directions()) {
            const quint8 arrival = way++;
            const QPoint next = from.at + direction;
            const quint8 traits = m_board.traits().valueOr(next, 0);
            // Most steps lead to a wall or back, and are told apart without asking the rules.
            if ((traits & Board::Fits) == 0 ||
                ((traits & Board::Plain) != 0 && arrivals[next] != 0))
                continue;
            const std::optional<Board::Move> move = m_board.step(from, direction);
            if (!move || arrivalAt(move->walker) != 0)
                continue;
            const Walker to = move->walker;
            arrivalAt(to) = arrival;
            if (!isPlain || (traits & Board::Plain) == 0)
                m_origins[to.keys].insert(to.at, from);
            m_buckets[(cost + m_costs.valueOr(to.at, 1)) % std::ssize(m_buckets)].push_back(to);
            ++queued;
        }
        return queued;
    }

    quint8& arrivalAt(Walker walker)
    {
        Raster<quint8>& arrivals = m_arrivals[walker.keys];
        if (arrivals.values().empty())
            arrivals = Raster<quint8>(m_board.traits().bounds());
        return arrivals[walker.at];
    }

    const Board& m_board;
    const Raster<quint8>& m_costs;
    const Stop& m_stop;
    /// The states that wait, by their cost modulo the number of buckets.
    std::vector<std::vector<Walker>> m_buckets;
    /// For each set of keys, allocated when first held: 0, or 1 more than the index in
    /// compassSteps of the step that led there.
    std::array<Raster<quint8>, keySetCount> m_arrivals;
    /// The state before, where the step alone does not tell it.
    std::array<QHash<QPoint, Walker>, keySetCount> m_origins;
};

} // namespace

Raster<quint8> stepCosts(const Legend& legend, const Level& level)
{
    std::array<quint8, 256> costOf{};
    costOf.fill(1);
    for (const Terrain& terrain : legend.terrains)
        costOf[terrain.id] = quint8(level.movement.costs.value(terrain.key, 1));
    if (std::ranges::max(costOf) == 1)
        return {};
    const QPoint middle = QPoint(1, 1) * ((level.movement.width - 1) / 2);
    const Raster<Cell> cells = drawnTerrain(level, level.bounds().translated(middle));
    Raster<quint8> costs(level.size);
    std::ranges::transform(cells.values(), costs.values().begin(),
                           [&](Cell cell) { return costOf[cell.top()]; });
    return costs;
}

Route findRoute(const Board& board, const Raster<quint8>& costs, const Stop& stop)
{
    Route route;
    RouteSearch search(board, costs, stop);
    search.run([&](Walker walker, qint64 cost) {
        if (board.has(walker.at, Board::Goal))
            route = search.routeTo(walker, cost);
        return route.positions.isEmpty();
    });
    return route;
}

Raster<int> walkingDistances(const Board& board, const Stop& stop)
{
    Raster<int> distances(board.traits().bounds(), -1);
    const Raster<quint8> noCosts;
    RouteSearch(board, noCosts, stop).run([&](Walker walker, qint64 steps) {
        if (distances[walker.at] < 0)
            distances[walker.at] = int(steps);
        return true;
    });
    return distances;
}

} // namespace mapwright
