#include "core/movement/route.h"

#include "core/movement/surface.h"

namespace mapwright {

namespace {

/// Dial's algorithm. A step's cost depends only on where it ends, so the first path found to a
/// state is a cheapest one.
class RouteSearch {
public:
    RouteSearch(const NavGrid& navGrid, const Raster<quint8>& costs, const StopToken& stop)
        : m_navGrid(navGrid), m_costs(costs), m_stop(stop),
          m_buckets(costs.values().empty() ? 2 : limits::terrainCost + 1)
    {
    }

    /// Calls `visit(player, cost)` for each state, cheapest first, until it returns false.
    template <typename Visit>
    void run(const Visit& visit)
    {
        if (!m_navGrid.start() || m_navGrid.isStartAssumed())
            return;
        arrivalAt(*m_navGrid.start()) = listedInOrigins;
        m_buckets.front().push_back(*m_navGrid.start());
        for (qint64 cost = 0, waiting = 1; waiting > 0; ++cost) {
            m_stop.check();
            std::vector<PlayerState>& bucket = m_buckets[cost % std::ssize(m_buckets)];
            for (const PlayerState player : bucket) {
                if (!visit(player, cost))
                    return;
                waiting += expand(player, cost) - 1;
            }
            bucket.clear();
        }
    }

    Route routeTo(PlayerState player, qint64 cost)
    {
        std::vector<QPoint> targets;
        while (player != *m_navGrid.start()) {
            const Origin origin = originOf(player);
            targets.push_back(origin.target);
            player = origin.from;
        }
        Route route{.positions = {player.at}, .steps = int(targets.size()), .cost = cost};
        std::ranges::reverse(targets);
        for (const QPoint target : targets) {
            const NavGrid::Move move = *m_navGrid.enter(player, target);
            if (move.teleporter >= 0) {
                route.positions.append(target);
                route.landings.append(route.positions.size());
            }
            if (move.player.keys != player.keys)
                route.pickups.append(route.positions.size());
            player = move.player;
            route.positions.append(player.at);
        }
        return route;
    }

private:
    /// The move that led to a state.
    struct Origin {
        PlayerState from;
        QPoint target;
    };

    /// The values of m_arrivals. 1 to 9 encode the offsets of a 3×3 block, in reading order.
    static constexpr quint8 notVisited = 0;
    static constexpr quint8 listedInOrigins = 10;

    Origin originOf(PlayerState player)
    {
        const int arrival = arrivalAt(player);
        if (arrival == listedInOrigins)
            return m_origins[player.keys].value(player.at);
        const QPoint offset((arrival - 1) % 3 - 1, (arrival - 1) / 3 - 1);
        return {{player.at - offset, player.keys}, player.at};
    }

    /// Queues the unvisited successors of `from`, and returns their number.
    int expand(PlayerState from, qint64 cost)
    {
        const bool isPlain = m_navGrid.has(from.at, NavGrid::Plain);
        const Raster<quint8>& arrivals = m_arrivals[from.keys];
        int queued = 0;
        for (const QPoint target : m_navGrid.targetsFrom(from.at)) {
            const bool isTargetPlain = (m_navGrid.traits()[target] & NavGrid::Plain) != 0;
            // Most moves lead to a visited position. Skip them without checking entities.
            if (isTargetPlain && arrivals[target] != notVisited)
                continue;
            const std::optional<NavGrid::Move> move = m_navGrid.enter(from, target);
            if (!move || arrivalAt(move->player) != notVisited)
                continue;
            const PlayerState to = move->player;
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

    quint8& arrivalAt(PlayerState player)
    {
        Raster<quint8>& arrivals = m_arrivals[player.keys];
        if (arrivals.values().empty())
            arrivals = Raster<quint8>(m_navGrid.traits().bounds());
        return arrivals[player.at];
    }

    const NavGrid& m_navGrid;
    const Raster<quint8>& m_costs;
    const StopToken& m_stop;
    /// The queued states, indexed by their cost modulo the number of buckets.
    std::vector<std::vector<PlayerState>> m_buckets;
    /// How each position was reached, for each set of keys. A raster is allocated on first use.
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

Route findRoute(const NavGrid& navGrid, const Raster<quint8>& costs, const StopToken& stop)
{
    Route route;
    RouteSearch search(navGrid, costs, stop);
    search.run([&](PlayerState player, qint64 cost) {
        if (navGrid.has(player.at, NavGrid::Goal))
            route = search.routeTo(player, cost);
        return route.positions.isEmpty();
    });
    return route;
}

Raster<int> walkingDistances(const NavGrid& navGrid, const StopToken& stop)
{
    Raster<int> distances(navGrid.traits().bounds(), -1);
    const Raster<quint8> noCosts;
    RouteSearch(navGrid, noCosts, stop).run([&](PlayerState player, qint64 steps) {
        if (distances[player.at] < 0)
            distances[player.at] = int(steps);
        return true;
    });
    return distances;
}

} // namespace mapwright
