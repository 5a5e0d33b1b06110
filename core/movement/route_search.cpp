#include "core/movement/route_search.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/movement/bit_array_map.h"
#include "core/movement/leap_search.h"
#include "core/movement/surface.h"
#include <deque>
#include <map>
#include <queue>
#include <set>
#include <unordered_map>

namespace mapwright {

namespace {

/// Dijkstra's algorithm over the spots where entities with items lie, and the inventories. A *leg*
/// is a cheapest walk from one such spot to the next, which is the same for any inventory that can
/// cross the same terrains. So cells are searched once for each spot, and not once for each
/// inventory.
class RouteSearch {
public:
    /// With `stopsAtExits` false, the search never ends at an exit and visits all states.
    RouteSearch(const NavWorld& world, const StepCosts& costs, bool stopsAtExits,
                const StopToken& stop)
        : m_world(world), m_logic(*world.logic), m_stop(stop), m_stopsAtExits(stopsAtExits),
          m_cells(world, costs, stop)
    {
        for (int site = 0; site < std::ssize(m_logic.sites()); ++site) {
            const int part = m_logic.partOf(site);
            m_isTerrain.push_back(!world.grid(part).entityOfSite(site - m_logic.firstSiteOf(part)));
            if (m_isTerrain.back())
                m_terrains.push_back(site);
        }
    }

    /// Returns the moves to the nearest exit. `visit` is called with each spot and a cost of
    /// getting there, among which is the lowest.
    std::optional<QList<RouteMove>> run(const CellSearch::Visit& visit = {})
    {
        if (!m_world.start || m_world.grid(m_world.start->part).isStartAssumed())
            return std::nullopt;
        offer({.point = pointAt(*m_world.start),
               .inventory = numberOf(m_world.inventoryAt(*m_world.start))});
        while (!m_queue.empty() && std::ssize(m_labels) < limits::routeStates) {
            const int index = m_queue.top().second;
            m_queue.pop();
            const Label label = m_labels[index];
            if (label.point == exitPoint)
                return movesTo(index);
            if (m_best[keyOf(label)] == label.cost)
                expand(index, visit);
        }
        return std::nullopt;
    }

private:
    static constexpr int exitPoint = -1;

    struct Leg {
        /// The last step, which meets the entities. A leg to an exit may end at `from` instead.
        Spot from;
        std::optional<QPoint> offset;
        int point = exitPoint;
        Touches touches;
        qint64 cost = 0;
    };

    struct Label {
        int point = 0;
        int inventory = 0;
        qint64 cost = 0;
        int previous = -1;
        const Leg* leg = nullptr;
    };

    struct Holding {
        Inventory inventory;
        /// A number for the set of terrains that it can cross.
        int terrains = 0;
    };

    static quint64 keyOf(const Label& label)
    {
        return quint64(quint32(label.point)) << 32 | quint32(label.inventory);
    }

    static int numberIn(BitArrayMap<int>& numbers, const QBitArray& bits)
    {
        return numbers.try_emplace(bits, int(numbers.size())).first->second;
    }

    int pointAt(const Spot& spot)
    {
        if (!m_pointNumbers.contains(spot)) {
            m_pointNumbers.insert(spot, int(m_points.size()));
            m_points.push_back(spot);
        }
        return m_pointNumbers.value(spot);
    }

    int numberOf(const Inventory& inventory)
    {
        const int number = numberIn(m_inventoryNumbers, inventory);
        if (number == std::ssize(m_holdings)) {
            QBitArray crosses(std::ssize(m_terrains));
            for (qsizetype index = 0; index < crosses.size(); ++index)
                crosses.setBit(index, m_logic.after(inventory, {{m_terrains[index]}}).has_value());
            m_holdings.push_back({inventory, numberIn(m_terrainNumbers, crosses)});
        }
        return number;
    }

    void offer(const Label& label)
    {
        const auto [best, isNew] = m_best.try_emplace(keyOf(label), label.cost);
        if (!isNew && best->second <= label.cost)
            return;
        best->second = label.cost;
        m_queue.emplace(label.cost, int(m_labels.size()));
        m_labels.push_back(label);
    }

    /// Runs the search over cells for a label. `meet` is called for each move that meets an entity.
    void searchFrom(const Label& label, const CellSearch::Admit& meet,
                    const CellSearch::Visit& visit)
    {
        const auto admit = [&](const Spot& from, QPoint offset, const NavWorld::Move& move,
                               qint64 cost) {
            if (std::ranges::all_of(move.touches,
                                    [this](const Touch& touch) { return m_isTerrain[touch.site]; }))
                return m_logic.after(m_holdings[label.inventory].inventory, move.touches)
                    .has_value();
            return meet(from, offset, move, cost);
        };
        m_cells.run(m_points[label.point], m_stopsAtExits, admit, visit);
        m_lastSearch = legsKeyOf(label);
    }

    std::pair<int, int> legsKeyOf(const Label& label) const
    {
        return {label.point, m_holdings[label.inventory].terrains};
    }

    const std::deque<Leg>& legsFrom(const Label& label, const CellSearch::Visit& visit)
    {
        const auto [found, isNew] = m_legs.try_emplace(legsKeyOf(label));
        std::deque<Leg>& legs = found->second;
        if (!isNew)
            return legs;
        std::set<std::pair<int, Touches>> known;
        const auto meet = [&](const Spot& from, QPoint offset, const NavWorld::Move& move,
                              qint64 cost) {
            if (const int point = pointAt(move.to); known.emplace(point, move.touches).second)
                legs.push_back({from, offset, point, move.touches, cost});
            return false;
        };
        searchFrom(label, meet, [&](const Spot& spot, qint64 cost) {
            if (visit)
                visit(spot, label.cost + cost);
            // Whatever lies further away than an exit is of no use.
            if (!m_stopsAtExits || !m_world.isGoal(spot))
                return true;
            legs.push_back({.from = spot, .cost = cost});
            return false;
        });
        return legs;
    }

    void expand(int index, const CellSearch::Visit& visit)
    {
        m_stop.check();
        const Label label = m_labels[index];
        const Inventory before = m_holdings[label.inventory].inventory;
        for (const Leg& leg : legsFrom(label, visit)) {
            if (const std::optional<Inventory> after = m_logic.after(before, leg.touches))
                offer({leg.point, *after == before ? label.inventory : numberOf(*after),
                       label.cost + leg.cost, index, &leg});
        }
    }

    QList<RouteMove> movesTo(int index)
    {
        QList<RouteMove> moves;
        for (; m_labels[index].previous >= 0; index = m_labels[index].previous) {
            const Leg& leg = *m_labels[index].leg;
            if (const Label& from = m_labels[m_labels[index].previous];
                m_lastSearch != legsKeyOf(from)) {
                searchFrom(
                    from, [](auto&&...) { return false; },
                    [&](const Spot& spot, qint64) { return spot != leg.from; });
                m_lastSearch.reset(); // It has stopped early.
            }
            moves = m_cells.movesTo(leg.from) +
                    (leg.offset ? QList{RouteMove(*leg.offset)} : QList<RouteMove>()) + moves;
        }
        return moves;
    }

    const NavWorld& m_world;
    const ItemLogic& m_logic;
    const StopToken& m_stop;
    bool m_stopsAtExits;
    CellSearch m_cells;
    std::optional<std::pair<int, int>> m_lastSearch;
    std::vector<bool> m_isTerrain;
    std::vector<int> m_terrains;
    std::vector<Spot> m_points;
    QHash<Spot, int> m_pointNumbers;
    std::vector<Holding> m_holdings;
    BitArrayMap<int> m_inventoryNumbers;
    BitArrayMap<int> m_terrainNumbers;
    std::map<std::pair<int, int>, std::deque<Leg>> m_legs;
    std::vector<Label> m_labels;
    std::unordered_map<quint64, qint64> m_best;
    std::priority_queue<std::pair<qint64, int>, std::vector<std::pair<qint64, int>>, std::greater<>>
        m_queue;
};

} // namespace

Raster<quint8> stepCosts(const Legend& legend, const Level& level)
{
    std::array<quint8, 256> costOf{};
    costOf.fill(1);
    for (const Terrain& terrain : legend.terrains)
        costOf[terrain.id] = quint8(level.rules.movement.costs.value(terrain.key, 1));
    if (std::ranges::max(costOf) == 1 || level.rules.movement.isSideView())
        return {};
    const QPoint middle = QPoint(1, 1) * ((level.rules.movement.width - 1) / 2);
    const Raster<Cell> cells = drawnTerrain(level, level.bounds().translated(middle));
    Raster<quint8> costs(level.size);
    std::ranges::transform(cells.values(), costs.values().begin(),
                           [&](Cell cell) { return costOf[cell.top()]; });
    return costs;
}

std::optional<QList<RouteMove>> findRoute(const NavWorld& world, const StepCosts& costs,
                                          const StopToken& stop)
{
    if (!world.hasSideView())
        return RouteSearch(world, costs, true, stop).run();
    LeapSearch search(world, costs, stop);
    const bool isFound =
        search.runFromStart(true, [&](const Spot& spot, qint64) { return !world.isGoal(spot); });
    return isFound ? std::optional(search.moves()) : std::nullopt;
}

Route routeOf(const NavWorld& world, const QList<RouteMove>& moves, const StepCosts& costs)
{
    Route route{moves};
    const auto add = [&](const Spot& spot) {
        route.positions.append(spot.at);
        route.levels.append(world.grid(spot.part).levelId());
    };
    Spot spot = world.start.value();
    Inventory inventory = world.inventoryAt(spot);
    add(spot);
    for (const RouteMove& step : moves) {
        const std::optional<NavWorld::Move> move = world.step(spot, step);
        const std::optional<Inventory> after =
            move ? world.logic->after(inventory, move->touches) : std::nullopt;
        if (!after)
            throw Error(Tr::tr("The route cannot be walked."));
        if (move->via != move->to) {
            add(move->via);
            route.landings.append(route.positions.size());
        }
        if (std::exchange(inventory, *after) != *after)
            route.pickups.append(route.positions.size());
        spot = move->to;
        add(spot);
        route.cost += costOfStep(costs, step, spot);
    }
    return route;
}

Raster<int> walkingDistances(const NavWorld& world, int part, const StopToken& stop)
{
    Raster<int> distances(world.grid(part).traits().bounds(), -1);
    const StepCosts noCosts;
    const auto visit = [&](const Spot& spot, qint64 steps) {
        if (spot.part == part && spot.air == 0 &&
            (distances[spot.at] < 0 || steps < distances[spot.at]))
            distances[spot.at] = int(steps);
        return true;
    };
    if (world.hasSideView())
        LeapSearch(world, noCosts, stop).runFromStart(false, visit);
    else
        RouteSearch(world, noCosts, false, stop).run(visit);
    return distances;
}

} // namespace mapwright
