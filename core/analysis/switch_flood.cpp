#include "core/analysis/switch_flood.h"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/range/iterator_range.hpp>

namespace mapwright {

namespace {

/// The settings in which each switch is off.
constexpr std::array<Settings, 6> settingsWithOff{0x5555555555555555, 0x3333333333333333,
                                                  0x0f0f0f0f0f0f0f0f, 0x00ff00ff00ff00ff,
                                                  0x0000ffff0000ffff, 0x00000000ffffffff};

Settings settingsMeeting(const ItemLogic::Need& need, int bit)
{
    if (need.count > 1)
        return 0;
    return need.isNegated ? settingsWithOff[bit] : ~settingsWithOff[bit];
}

} // namespace

/// Its edges have the indexes of GameGraph::edges.
struct SwitchFlood::Graph
    : boost::compressed_sparse_row_graph<boost::bidirectionalS, boost::no_property,
                                         boost::no_property, boost::no_property, uint, uint> {
    using compressed_sparse_row_graph::compressed_sparse_row_graph;
};

SwitchFlood::SwitchFlood(const GameGraph& graph, bool stopsAtExits)
    : m_game(graph),
      m_switchCount(std::min(graph.logic->pureSwitchCount(), int(settingsWithOff.size()))),
      m_leadsBack(graph.nodeCount), m_isReached(graph.nodeCount)
{
    const ItemLogic& logic = *graph.logic;
    const auto bitOf = [&](int item) {
        return logic.items()[item].switchBit < m_switchCount ? logic.items()[item].switchBit : -1;
    };
    std::vector<std::pair<uint, uint>> ends;
    for (const AreaEdge& edge : graph.edges) {
        ends.emplace_back(edge.from, edge.to);
        Settings& allowed =
            m_allowed.emplace_back(stopsAtExits && graph.isExit[edge.from] ? 0 : ~Settings{0});
        int& flips = m_flips.emplace_back();
        for (const Touch& touch : edge.touches) {
            for (const ItemLogic::Need& need : logic.sites()[touch.site].needs)
                allowed &= bitOf(need.item) < 0 ? allowed : settingsMeeting(need, bitOf(need.item));
            for (const int item : logic.sites()[touch.site].toggles)
                flips ^= bitOf(item) < 0 || touch.kind != Touch::Enter ? 0 : 1 << bitOf(item);
        }
    }
    m_graph = std::make_unique<Graph>(boost::edges_are_unsorted_multi_pass, ends.begin(),
                                      ends.end(), uint(graph.nodeCount));
}

SwitchFlood::~SwitchFlood() = default;

Settings SwitchFlood::flipped(Settings settings, int switches)
{
    for (int bit = 0; switches >> bit != 0; ++bit) {
        if ((switches >> bit & 1) != 0)
            settings = (settings & settingsWithOff[bit]) << (1 << bit) |
                       (settings >> (1 << bit) & settingsWithOff[bit]);
    }
    return settings;
}

std::pair<int, int> SwitchFlood::edgesFrom(int node) const
{
    const int count = int(out_degree(uint(node), *m_graph));
    const int first =
        count == 0 ? 0
                   : int(get(boost::edge_index, *m_graph, *out_edges(uint(node), *m_graph).first));
    return {first, first + count};
}

SwitchFlood::Effect SwitchFlood::effectOf(int edge, const Inventory& inventory) const
{
    const ItemLogic& logic = *m_game.logic;
    const Touches& touches = m_game.edges[edge].touches;
    if (touches.empty())
        return Effect::None;
    const std::optional<Inventory> result = logic.after(inventory, touches, m_switchCount);
    if (!result || *result == inventory)
        return result ? Effect::None : Effect::Blocked;
    const auto onlyGives = [&](const Touch& touch) {
        const ItemLogic::Site& site = logic.sites()[touch.site];
        return (site.usesUp.empty() || logic.isDone(inventory, touch.site)) &&
               std::ranges::all_of(site.toggles, [&](int item) {
                   return logic.items()[item].switchBit < m_switchCount;
               });
    };
    return std::ranges::all_of(touches, onlyGives) ? Effect::Gain : Effect::Change;
}

Inventory SwitchFlood::after(int edge, const Inventory& inventory) const
{
    return m_game.logic->after(inventory, m_game.edges[edge].touches, m_switchCount)
        .value_or(inventory);
}

SwitchFlood::Places SwitchFlood::roundTrips(int node, Settings setting, const EdgeTest& isOpen,
                                            const std::function<Settings(int)>& excluded)
{
    const Graph& graph = *m_graph;
    std::vector<int> pending;
    const auto add = [&](std::vector<Settings>& known, std::vector<int>& nodes, int at,
                         Settings fresh) {
        if (known[at] == 0)
            nodes.push_back(at);
        known[at] |= fresh;
        pending.push_back(at);
    };

    // Going backwards first looks at less, because what lies behind the player is mostly excluded.
    std::vector<int> before;
    add(m_leadsBack, before, node, setting);
    for (std::size_t next = 0; next < pending.size();) {
        const int at = pending[next++];
        for (const auto edge : boost::make_iterator_range(in_edges(uint(at), graph))) {
            const int index = int(get(boost::edge_index, graph, edge));
            const int from = m_game.edges[index].from;
            Settings fresh = goBack(index, m_leadsBack[at]) & ~m_leadsBack[from];
            fresh &= fresh == 0 ? 0 : ~excluded(from);
            if (fresh != 0 && isOpen(index))
                add(m_leadsBack, before, from, fresh);
        }
    }
    std::vector<int> both;
    pending.clear();
    add(m_isReached, both, node, setting);
    for (std::size_t next = 0; next < pending.size();) {
        const int at = pending[next++];
        for (auto [index, end] = edgesFrom(at); index < end; ++index) {
            const int to = m_game.edges[index].to;
            const Settings fresh =
                follow(index, m_isReached[at]) & m_leadsBack[to] & ~m_isReached[to];
            if (fresh != 0 && isOpen(index))
                add(m_isReached, both, to, fresh);
        }
    }
    for (const int at : before)
        m_leadsBack[at] = 0;
    Places places;
    for (const int at : both)
        places.emplace_back(at, std::exchange(m_isReached[at], 0));
    return places;
}

} // namespace mapwright
