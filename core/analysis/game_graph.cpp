#include "core/analysis/game_graph.h"
#include "core/movement/side_graph.h"

namespace mapwright {

namespace {

/// Marks the nodes to which the edges lead from `start`, ignoring their touches.
std::vector<NodeUse> usesFrom(int start, int nodeCount, std::vector<AreaEdge>& edges)
{
    std::ranges::stable_sort(edges, {}, &AreaEdge::from);
    std::vector<NodeUse> uses(nodeCount, NodeUse::LeftOut);
    uses[start] = NodeUse::Merged;
    for (std::vector<int> pending{start}; !pending.empty();) {
        const int node = pending.back();
        pending.pop_back();
        for (const AreaEdge& edge : std::ranges::equal_range(edges, node, {}, &AreaEdge::from)) {
            if (std::exchange(uses[edge.to], NodeUse::Merged) == NodeUse::LeftOut)
                pending.push_back(edge.to);
        }
    }
    return uses;
}

void addSideViewFacts(GameGraph& graph, const AreaGraphs& levels)
{
    graph.isDeadly.resize(graph.nodeCount);
    graph.isAirOnly.resize(graph.nodeCount, true);
    for (int part = 0; part < std::ssize(levels); ++part) {
        const AreaGraph& level = *levels[part];
        graph.isComplete = graph.isComplete && level.isComplete();
        for (const int area : level.deadlyAreas()) {
            if (const int node = graph.nodeOf(part, area); node >= 0)
                graph.isDeadly[node] = true;
        }
        for (int area = 0; area < level.areaCount(); ++area) {
            if (const int node = graph.nodeOf(part, area); node >= 0 && !level.isAirOnly(area))
                graph.isAirOnly[node] = false;
        }
    }
}

/// Makes the reached nodes Doomed from which none of `flights`, the edges that the player can
/// follow from nodes that are not safe, lead to safety.
void markDoomed(const GameGraph& graph, std::vector<const AreaEdge*> flights,
                std::vector<quint8>& reached)
{
    for (int node = 0; node < graph.nodeCount; ++node) {
        if (reached[node] != GameGraph::Unreached && !graph.isSafe(node))
            reached[node] = GameGraph::Doomed;
    }
    std::ranges::sort(flights, {}, &AreaEdge::to);
    std::vector<const AreaEdge*> pending;
    std::ranges::copy_if(flights, std::back_inserter(pending),
                         [&](const AreaEdge* edge) { return graph.isSafe(edge->to); });
    while (!pending.empty()) {
        const int node = pending.back()->from;
        pending.pop_back();
        if (std::exchange(reached[node], GameGraph::Reached) == GameGraph::Doomed)
            std::ranges::copy(std::ranges::equal_range(flights, node, {}, &AreaEdge::to),
                              std::back_inserter(pending));
    }
}

class ItemFlood {
public:
    ItemFlood(const GameGraph& graph, const GameGraph::ItemTest& holds,
              const GameGraph::ItemTest& mayFind)
        : m_graph(graph), m_logic(*graph.logic), m_reached(graph.nodeCount),
          m_waiting(m_logic.items().size())
    {
        for (const ItemLogic::Item& item : m_logic.items()) {
            const QString absence = ItemRules::negation + item.name;
            m_isHeld.push_back(holds(item.name));
            m_mayFind.push_back(mayFind(item.name));
            m_mayLack.push_back(holds(absence) || mayFind(absence));
        }
    }

    std::vector<quint8> run(int start, const Touches& touches)
    {
        std::vector<const AreaEdge*> flights;
        arrive(start, touches);
        while (!m_pending.empty()) {
            const AreaEdge* edge = m_pending.back();
            m_pending.pop_back();
            if (!admits(*edge))
                continue;
            arrive(edge->to, edge->touches);
            if (!m_graph.isSafe(edge->from))
                flights.push_back(edge);
        }
        markDoomed(m_graph, std::move(flights), m_reached);
        return m_reached;
    }

private:
    /// If an item is missing, the edge is tried again when it is found.
    bool admits(const AreaEdge& edge)
    {
        const auto isMet = [&](const ItemLogic::Need& need) {
            if (!need.isNegated && !m_isHeld[need.item])
                m_waiting[need.item].push_back(&edge);
            return need.isNegated ? m_mayLack[need.item] : m_isHeld[need.item];
        };
        return std::ranges::all_of(edge.touches, [&](const Touch& touch) {
            const ItemLogic::Site& site = m_logic.sites()[touch.site];
            return std::ranges::all_of(site.needs, isMet) &&
                   std::ranges::all_of(site.usesUp, isMet);
        });
    }

    void arrive(int node, const Touches& touches)
    {
        const auto find = [this](int item) {
            if (!m_mayFind[item] || m_isHeld[item])
                return;
            m_isHeld[item] = true;
            std::ranges::copy(m_waiting[item], std::back_inserter(m_pending));
        };
        for (const Touch& touch : touches) {
            std::ranges::for_each(m_logic.sites()[touch.site].gives, find);
            std::ranges::for_each(m_logic.sites()[touch.site].toggles, find);
        }
        if (std::exchange(m_reached[node], GameGraph::Reached) != GameGraph::Unreached)
            return;
        for (const AreaEdge& edge : m_graph.edgesFrom(node))
            m_pending.push_back(&edge);
    }

    const GameGraph& m_graph;
    const ItemLogic& m_logic;
    std::vector<quint8> m_reached;
    std::vector<bool> m_isHeld;
    std::vector<bool> m_mayFind;
    std::vector<bool> m_mayLack;
    std::vector<std::vector<const AreaEdge*>> m_waiting;
    std::vector<const AreaEdge*> m_pending;
};

} // namespace

std::vector<WayOut> findWaysOut(const NavWorld& world, const AreaGraphs& levels, int part)
{
    const AreaGraph& here = *levels[part];
    const NavGrid& grid = world.grid(part);
    std::vector<WayOut> ways;
    for (int index = 0; index < grid.teleporters().size(); ++index) {
        if (grid.teleporters()[index].departure < 0)
            continue;
        WayOut& way = ways.emplace_back(WayOut{{here.areaOf(here.jumpNode(index))}});
        if (const std::optional<Spot> landing = world.landingOf(part, index))
            way = {{way.edge.from, levels[landing->part]->areaAt(landing->at),
                    world.grid(landing->part).landOn(landing->at)},
                   landing->part};
    }
    const auto leave = [&](const Spot& from, int side) {
        const std::optional<NavWorld::EdgeStep> step =
            grid.has(from.at, NavGrid::Fits) ? world.crossEdge(from, side) : std::nullopt;
        if (!step)
            return;
        const AreaGraph& there = *levels[step->to.part];
        const int node = step->move.teleporter >= 0 ? there.jumpNode(step->move.teleporter)
                                                    : there.nodeAt(step->to.at, step->to.air);
        const WayOut way{{here.areaOf(here.nodeAt(from.at, from.air)), there.areaOf(node),
                          step->move.touches, from, sideSteps[side]},
                         step->to.part};
        if (ways.empty() || ways.back() != way)
            ways.push_back(way);
    };
    if (grid.isSideView()) {
        for (int air = 1; air <= grid.sideGraph().airCount(); ++air) {
            if (const SideGraph::AirState& state = grid.sideGraph().airState(air); state.side >= 0)
                leave({part, state.position(), air}, state.side);
        }
        return ways;
    }
    for (const WorldJoins::Crossing& crossing : world.joins->parts[part].crossings) {
        forEachCell(crossing.cells, [&](QPoint cell) {
            leave({part, grid.positionAtEdge(cell, crossing.side)}, crossing.side);
        });
    }
    return ways;
}

GameGraph GameGraph::of(const NavWorld& world, const AreaGraphs& levels,
                        const std::vector<std::vector<WayOut>>& waysOut)
{
    GameGraph graph{world.logic};
    int areaCount = 0;
    for (const std::shared_ptr<const AreaGraph>& level : levels) {
        graph.firstAreas.push_back(areaCount);
        areaCount += level->areaCount();
    }
    std::vector<AreaEdge> edges;
    std::vector<bool> leadsNowhere(areaCount);
    for (int part = 0; part < std::ssize(levels); ++part) {
        const auto add = [&](const AreaEdge& edge, int target) {
            edges.push_back({graph.firstAreas[part] + edge.from,
                             graph.firstAreas[target] + edge.to,
                             world.touchesIn(target, edge.touches),
                             {part, edge.origin.at, edge.origin.air},
                             edge.step,
                             target});
        };
        for (const AreaEdge& edge : levels[part]->edges())
            add(edge, part);
        for (const WayOut& way : waysOut[part]) {
            if (way.part >= 0)
                add(way.edge, way.part);
            else
                leadsNowhere[graph.firstAreas[part] + way.edge.from] = true;
        }
    }
    std::erase_if(edges, [&](const AreaEdge& edge) { return leadsNowhere[edge.to]; });

    const Spot start = world.start.value();
    const int startArea = graph.firstAreas[start.part] + levels[start.part]->areaAt(start.at);
    std::vector<NodeUse> uses = usesFrom(startArea, areaCount, edges);
    for (const int exit : levels[world.exitPart]->exitAreas()) {
        NodeUse& use = uses[graph.firstAreas[world.exitPart] + exit];
        use = use == NodeUse::LeftOut ? use : NodeUse::KeptApart;
    }
    Condensed merged = condense(uses, std::move(edges));
    graph.nodeCount = merged.areaCount;
    graph.edges = std::move(merged.edges);
    graph.nodeOfArea = std::move(merged.areaOf);
    graph.isExit.resize(graph.nodeCount);
    for (int area = 0; area < areaCount; ++area) {
        if (uses[area] == NodeUse::KeptApart)
            graph.isExit[graph.nodeOfArea[area]] = true;
    }
    addSideViewFacts(graph, levels);
    graph.start = graph.nodeOfArea[startArea];
    graph.startTouches = world.touchesIn(start.part, world.grid(start.part).landOn(start.at));
    return graph;
}

std::span<const AreaEdge> GameGraph::edgesFrom(int node) const
{
    return std::ranges::equal_range(edges, node, {}, &AreaEdge::from);
}

std::vector<quint8> GameGraph::unlocked() const
{
    std::vector<const AreaEdge*> flights;
    for (const AreaEdge& edge : edges) {
        if (!isSafe(edge.from))
            flights.push_back(&edge);
    }
    std::vector<quint8> reached(nodeCount, Reached);
    markDoomed(*this, std::move(flights), reached);
    return reached;
}

std::vector<quint8> GameGraph::flood(const ItemTest& holds, const ItemTest& mayFind) const
{
    return ItemFlood(*this, holds, mayFind).run(start, startTouches);
}

QString GameGraph::itemMissedFrom(int node) const
{
    // Each item costs two floods.
    constexpr std::size_t maxItemsTried = 32;
    for (const ItemLogic::Item& item :
         std::span(logic->items()).first(std::min(maxItemsTried, logic->items().size()))) {
        const ItemTest isOther = [&](const QString& need) { return need != item.name; };
        if (flood(isOther, isOther)[node] == Unreached)
            continue;
        const ItemTest isAny = [](const QString&) { return true; };
        const std::vector<quint8> reached = ItemFlood(*this, isOther, isAny).run(node, {});
        bool reachesExit = false;
        for (int other = 0; other < nodeCount; ++other)
            reachesExit = reachesExit || (reached[other] != 0 && isExit[other]);
        if (!reachesExit)
            return item.name;
    }
    return {};
}

} // namespace mapwright
