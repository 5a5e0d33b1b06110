#include "core/movement/route.h"

#include "core/movement/surface.h"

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
        arrivalAt(*m_board.start()) = listedInOrigins;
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
        std::vector<QPoint> targets;
        while (walker != *m_board.start()) {
            const Origin origin = originOf(walker);
            targets.push_back(origin.target);
            walker = origin.from;
        }
        Route route{.positions = {walker.at}, .steps = int(targets.size()), .cost = cost};
        std::ranges::reverse(targets);
        for (const QPoint target : targets) {
            const Board::Move move = *m_board.enter(walker, target);
            if (move.teleporter >= 0) {
                route.positions.append(target);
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
    /// The move that led to a state.
    struct Origin {
        Walker from;
        QPoint target;
    };

    /// The values of m_arrivals. 1 to 9 stand for the offsets of a 3×3 block, in reading order.
    static constexpr quint8 notVisited = 0;
    static constexpr quint8 listedInOrigins = 10;

    Origin originOf(Walker walker)
    {
        const int arrival = arrivalAt(walker);
        if (arrival == listedInOrigins)
            return m_origins[walker.keys].value(walker.at);
        const QPoint offset((arrival - 1) % 3 - 1, (arrival - 1) / 3 - 1);
        return {{walker.at - offset, walker.keys}, walker.at};
    }

    /// Returns how many states it queued.
    int expand(Walker from, qint64 cost)
    {
        const bool isPlain = m_board.has(from.at, Board::Plain);
        const Raster<quint8>& arrivals = m_arrivals[from.keys];
        int queued = 0;
        for (const QPoint target : m_board.targetsFrom(from.at)) {
            const bool isTargetPlain = (m_board.traits()[target] & Board::Plain) != 0;
            // Most moves lead back, and are skipped without looking at entities.
            if (isTargetPlain && arrivals[target] != notVisited)
                continue;
            const std::optional<Board::Move> move = m_board.enter(from, target);
            if (!move || arrivalAt(move->walker) != notVisited)
                continue;
            const Walker to = move->walker;
            const QPoint offset = target - from.at;
            if (isPlain && isTargetPlain && std::abs(offset.x()) <= 1 &&
                std::abs(offset.y()) <= 1) {
                arrivalAt(to) = quint8(3 * offset.y() + offset.x() + 5);
            } else {
                arrivalAt(to) = listedInOrigins;
                m_origins[to.keys].insert(to.at, {from, target});
            }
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
    /// For each set of keys, allocated when first held: how each position was reached.
    std::array<Raster<quint8>, keySetCount> m_arrivals;
    /// The moves that an offset alone does not describe.
    std::array<QHash<QPoint, Origin>, keySetCount> m_origins;
};

} // namespace

Raster<quint8> stepCosts(const Legend& legend, const Level& level)
{
    std::array<quint8, 256> costOf{};
    costOf.fill(1);
    for (const Terrain& terrain : legend.terrains)
        costOf[terrain.id] = quint8(level.rules.movement.costs.value(terrain.key, 1));
    if (std::ranges::max(costOf) == 1)
        return {};
    const QPoint middle = QPoint(1, 1) * ((level.rules.movement.width - 1) / 2);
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
