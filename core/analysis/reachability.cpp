#include "core/analysis/reachability.h"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/range/iterator_range.hpp>

namespace mapwright {

/// The keys that are needed to follow an edge, and the keys that are picked up at its end.
struct EdgeCondition {
    Keys needs = 0;
    Keys gives = 0;

    bool admits(int keys) const { return (needs & ~keys) == 0; }
};

namespace {

bool holdsKeySet(quint16 states, int keys)
{
    return (states >> keys & 1) != 0;
}

} // namespace

struct Reachability::Graph
    : boost::compressed_sparse_row_graph<boost::bidirectionalS, boost::no_property, EdgeCondition,
                                         boost::no_property, uint, uint> {
    using compressed_sparse_row_graph::compressed_sparse_row_graph;
};

Reachability::Reachability(const NavGrid& navGrid, const Regions& regions)
    : m_navGrid(navGrid), m_triggerPositions(navGrid.positionsWithTriggers())
{
    const MovementModel& model = navGrid.model();
    const bool areRegionsZones = m_triggerPositions.isEmpty() && model.standsOnAllFloor() &&
                                 model.zoneConnectivity() == model.floorConnectivity();
    m_zones = areRegionsZones ? regions
                              : Regions(navGrid.traits(), model.zoneConnectivity(), NavGrid::Plain);
    std::ranges::sort(m_triggerPositions, {}, [](QPoint at) { return std::pair(at.y(), at.x()); });
    for (int index = 0; index < m_triggerPositions.size(); ++index)
        m_spotNodes.insert(m_triggerPositions[index], m_zones.count() + index);
    for (int index = 0; index < navGrid.teleporters().size(); ++index)
        m_jumpNodes.insert(navGrid.teleporters()[index].cell, firstJump() + index);
    buildGraph();
    m_reached = explore(0);
    m_unlocked = explore(allKeys);
    findFinishing();
    if (m_reachesExit)
        findTraps();
}

Reachability::~Reachability() = default;

void Reachability::buildGraph()
{
    std::vector<std::pair<uint, uint>> edges;
    std::vector<EdgeCondition> conditions;
    const auto addMove = [&](QPoint from, QPoint to) {
        const std::optional<NavGrid::Move> move = m_navGrid.enter({from, allKeys}, to);
        if (!move)
            return;
        const NavGrid::Triggers& entered = m_navGrid.triggersAt(to);
        const bool jumps = move->teleporter >= 0;
        edges.emplace_back(nodeAt(from),
                           jumps ? firstJump() + move->teleporter : nodeAt(move->player.at));
        conditions.push_back({entered.doors, jumps ? Keys{0} : entered.keys});
    };
    m_navGrid.model().forEachMoveBetweenZones(m_navGrid.positions(), m_zones, m_triggerPositions,
                                              addMove);
    int jump = firstJump();
    for (const NavGrid::Teleporter& teleporter : m_navGrid.teleporters()) {
        if (teleporter.landing) {
            edges.emplace_back(jump, nodeAt(*teleporter.landing));
            conditions.push_back({0, m_navGrid.triggersAt(*teleporter.landing).keys});
        }
        ++jump;
    }
    m_graph = std::make_unique<Graph>(boost::edges_are_unsorted_multi_pass, edges.begin(),
                                      edges.end(), conditions.begin(), uint(jump));
}

int Reachability::nodeAt(QPoint position) const
{
    return m_navGrid.has(position, NavGrid::Plain) ? m_zones.at(position)
                                                   : m_spotNodes.value(position, -1);
}

QPoint Reachability::anchorOf(int node) const
{
    if (node < m_zones.count())
        return m_zones.all()[node].anchor;
    return node < firstJump() ? m_triggerPositions[node - m_zones.count()]
                              : m_navGrid.teleporters()[node - firstJump()].cell;
}

qint64 Reachability::sizeOf(int node) const
{
    return node < m_zones.count() ? m_zones.all()[node].cellCount : qint64(node < firstJump());
}

Reachability::States Reachability::explore(Keys given, bool picksUp) const
{
    const Graph& graph = *m_graph;
    States states(num_vertices(graph));
    std::vector<std::pair<uint, Keys>> pending;
    const auto arrive = [&](uint node, Keys held, Keys found) {
        const Keys keys = picksUp ? held | found : held;
        if (!holdsKeySet(states[node], keys)) {
            states[node] |= 1 << keys;
            pending.emplace_back(node, keys);
        }
    };
    arrive(nodeAt(m_navGrid.start()->at), given, m_navGrid.start()->keys);
    while (!pending.empty()) {
        const auto [node, keys] = pending.back();
        pending.pop_back();
        for (const auto edge : boost::make_iterator_range(out_edges(node, graph))) {
            if (graph[edge].admits(keys))
                arrive(target(edge, graph), keys, graph[edge].gives);
        }
    }
    return states;
}

void Reachability::findFinishing()
{
    const Graph& graph = *m_graph;
    m_canReachExit.resize(m_reached.size());
    std::vector<uint> pending;
    for (const NavGrid::Entity& exit : m_navGrid.entitiesWith(EntityType::Role::Exit)) {
        forEachCell(m_navGrid.positionsOver(exit.cells), [&](QPoint at) {
            if (const int node = nodeAt(at); node >= 0 && m_navGrid.has(at, NavGrid::Goal)) {
                m_canReachExit[node] = std::numeric_limits<quint16>::max();
                m_reachesExit |= m_reached[node] != 0;
                pending.push_back(node);
            }
        });
    }
    while (!pending.empty()) {
        const uint node = pending.back();
        pending.pop_back();
        for (const auto edge : boost::make_iterator_range(in_edges(node, graph))) {
            quint16& states = m_canReachExit[source(edge, graph)];
            const quint16 before = states;
            for (int keys = 0; keys < keySetCount; ++keys) {
                if (graph[edge].admits(keys) &&
                    holdsKeySet(m_canReachExit[node], keys | graph[edge].gives))
                    states |= 1 << keys;
            }
            if (states != before)
                pending.push_back(source(edge, graph));
        }
    }
}

void Reachability::findTraps()
{
    const Graph& graph = *m_graph;
    const auto isStuck = [this](int node) {
        return (m_reached[node] & ~m_canReachExit[node]) != 0;
    };
    m_traps.assign(nodeCount(), -1);
    std::vector<int> members;
    for (int first = 0; first < nodeCount(); ++first) {
        const auto join = [&](int node) {
            if (isStuck(node) && m_traps[node] < 0) {
                m_traps[node] = first;
                members.push_back(node);
            }
        };
        members.clear();
        join(first);
        for (std::size_t next = 0; next < members.size();) {
            const uint node = members[next++];
            for (const auto edge : boost::make_iterator_range(out_edges(node, graph)))
                join(int(target(edge, graph)));
            for (const auto edge : boost::make_iterator_range(in_edges(node, graph)))
                join(int(source(edge, graph)));
        }
        const auto largest =
            std::ranges::max_element(members, {}, [this](int node) { return sizeOf(node); });
        for (const int node : members)
            m_traps[node] = *largest;
    }
}

bool Reachability::touches(const States& states, QPoint cell) const
{
    bool isTouched = false;
    forEachCell(m_navGrid.positionsOver(cell), [&](QPoint at) {
        const int node = isTouched ? -1 : nodeAt(at);
        isTouched |= node >= 0 && states[node] != 0;
    });
    const auto [first, end] = m_jumpNodes.equal_range(cell);
    return isTouched || std::any_of(first, end, [&](int node) { return states[node] != 0; });
}

bool Reachability::touches(const States& states, const NavGrid::Entity& entity) const
{
    bool isTouched = false;
    forEachCell(entity.cells, [&](QPoint cell) { isTouched = isTouched || touches(states, cell); });
    return isTouched;
}

std::vector<bool> Reachability::areasEntered(const Regions& areas) const
{
    std::vector<bool> isEntered(areas.count());
    for (int node = 0; node < nodeCount(); ++node) {
        if (const int area = m_unlocked[node] != 0 ? areas.at(anchorOf(node)) : -1; area >= 0)
            isEntered[area] = true;
    }
    return isEntered;
}

Keys Reachability::keysFound() const
{
    Keys found = 0;
    for (const QPoint spot : m_triggerPositions) {
        if (m_reached[nodeAt(spot)] != 0)
            found |= m_navGrid.triggersAt(spot).keys;
    }
    return found;
}

} // namespace mapwright
