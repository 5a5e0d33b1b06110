#include "core/analysis/reachability.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/connected_components.hpp>

namespace mapwright {

Reachability::Reachability(std::shared_ptr<const AreaGraph> areas,
                           std::shared_ptr<const Proof> proof, int part)
    : m_areas(std::move(areas)), m_proof(std::move(proof)), m_part(part),
      m_reached(statesOf(m_proof->reached)), m_unlocked(statesOf(m_proof->unlocked))
{
    if (!m_proof->fatalEdges.isEmpty())
        findTraps();
}

Reachability::States Reachability::statesOf(const std::vector<quint8>& gameNodes) const
{
    States states(nodeCount());
    for (int node = 0; node < nodeCount(); ++node)
        states[node] = gameNodeOf(node) < 0 ? 0 : gameNodes[gameNodeOf(node)];
    return states;
}

void Reachability::findTraps()
{
    const auto isStuck = [this](int node) {
        return gameNodeOf(node) >= 0 && m_proof->isStuck[gameNodeOf(node)];
    };
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS> graph(nodeCount());
    for (const auto& [from, to] : m_areas->neighbours()) {
        if (isStuck(from) && isStuck(to))
            add_edge(from, to, graph);
    }
    std::vector<int> groups(nodeCount());
    boost::connected_components(graph, groups.data());

    // An area that spans several levels is entered in only one of them.
    const auto isEnteredHere = [this](int gameNode) {
        const auto edge = m_proof->fatalEdges.constFind(gameNode);
        return edge != m_proof->fatalEdges.cend() && edge->part == m_part;
    };
    QMap<int, Trap> traps;
    for (int node = 0; node < nodeCount(); ++node) {
        if (!isStuck(node))
            continue;
        Trap& trap = traps.contains(groups[node]) ? traps[groups[node]]
                                                  : *traps.insert(groups[node], {node});
        trap.largestNode = sizeOf(node) > sizeOf(trap.largestNode) ? node : trap.largestNode;
        if (isEnteredHere(gameNodeOf(node)) && !trap.entrances.contains(gameNodeOf(node)))
            trap.entrances.append(gameNodeOf(node));
    }
    m_trapOf.resize(nodeCount());
    for (int node = 0; node < nodeCount(); ++node)
        m_trapOf[node] = isStuck(node) ? traps[groups[node]].largestNode : -1;
    m_traps = traps.values();
    // Such a flight ends in another level, or in a death that depends on items, such as drowning.
    m_traps.removeIf([this](const Trap& trap) { return m_areas->isInAir(trap.largestNode); });
    std::ranges::sort(m_traps, {}, &Trap::largestNode);
}

const NavGrid::Entity* Reachability::causeOf(int entrance) const
{
    const ItemLogic& logic = *m_proof->graph.logic;
    for (const Touch& touch :
         m_proof->graph.edges[m_proof->fatalEdges.value(entrance).edge].touches) {
        const ItemLogic::Site& site = logic.sites()[touch.site];
        if (logic.partOf(touch.site) == m_part && (!site.usesUp.empty() || !site.toggles.empty()))
            return m_areas->navGrid().entityOfSite(touch.site - logic.firstSiteOf(m_part));
    }
    return nullptr;
}

bool Reachability::covers(const States& states, QPoint cell, bool evenFatally) const
{
    const auto counts = [&](int node) {
        return node >= 0 && (states[node] == GameGraph::Reached ||
                             (evenFatally && states[node] == GameGraph::Doomed));
    };
    bool isCovered = false;
    forEachCell(m_areas->navGrid().positionsOver(cell), [&](QPoint at) {
        isCovered = isCovered || counts(nodeAt(at)) ||
                    std::ranges::any_of(m_areas->nodesPassing(at, evenFatally), counts);
    });
    return isCovered ||
           std::ranges::any_of(m_areas->jumpsAt(cell), [&](int node) { return states[node] != 0; });
}

bool Reachability::covers(const States& states, const QRegion& cells, bool evenFatally) const
{
    bool isCovered = false;
    forEachCell(cells,
                [&](QPoint cell) { isCovered = isCovered || covers(states, cell, evenFatally); });
    return isCovered;
}

bool Reachability::touches(const States& states, QPoint cell) const
{
    return covers(states, cell, false);
}

bool Reachability::touches(const States& states, const NavGrid::Entity& entity) const
{
    return covers(states, entity.cells,
                  entity.role == EntityType::Role::Start || entity.role == EntityType::Role::Exit);
}

bool Reachability::touchesOnlyFatally(const States& states, const NavGrid::Entity& entity) const
{
    return !touches(states, entity) && covers(states, entity.cells, true);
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

ItemRules Reachability::itemsOf(const NavGrid::Entity& entity) const
{
    const ItemLogic& logic = *m_proof->graph.logic;
    return entity.site < 0 ? entity.items
                           : logic.sites()[logic.firstSiteOf(m_part) + entity.site].rules;
}

QStringList Reachability::locksOf(const NavGrid::Entity& entity) const
{
    const ItemRules rules = itemsOf(entity);
    return rules.needs + rules.usesUp;
}

QStringList Reachability::keysOf(const NavGrid::Entity& entity) const
{
    const ItemRules rules = itemsOf(entity);
    return rules.gives + rules.toggles;
}

QStringList Reachability::locks() const
{
    const ItemLogic& logic = *m_proof->graph.logic;
    QStringList all;
    for (const ItemLogic::Site& site :
         std::span(logic.sites())
             .subspan(logic.firstSiteOf(m_part), m_areas->navGrid().sites().size()))
        all += site.rules.needs + site.rules.usesUp;
    all.removeDuplicates();
    return all;
}

QSet<QString> Reachability::itemsPlaced() const
{
    QSet<QString> items;
    for (const ItemLogic::Site& site : m_proof->graph.logic->sites()) {
        for (const QString& item : site.rules.gives + site.rules.toggles)
            items.insert(item);
    }
    return items;
}

QSet<QString> Reachability::itemsFound() const
{
    const GameGraph& graph = m_proof->graph;
    QSet<QString> items;
    const auto add = [&](const Touches& touches) {
        for (const Touch& touch : touches) {
            const ItemRules& rules = graph.logic->sites()[touch.site].rules;
            for (const QString& item : rules.gives + rules.toggles)
                items.insert(item);
        }
    };
    add(graph.startTouches);
    for (const AreaEdge& edge : graph.edges) {
        if (m_proof->reached[edge.from] != 0 && m_proof->reached[edge.to] == GameGraph::Reached)
            add(edge.touches);
    }
    return items;
}

} // namespace mapwright
