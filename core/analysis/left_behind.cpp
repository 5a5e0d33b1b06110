#include "core/analysis/left_behind.h"

namespace mapwright {

namespace {

std::vector<int> blockingSitesOf(const ItemLogic& logic, const AreaEdge& edge)
{
    std::vector<int> sites;
    for (const Touch& touch : edge.touches) {
        if (logic.sites()[touch.site].rules.canBlock())
            sites.push_back(touch.site);
    }
    return sites;
}

bool togglesAnything(const ItemLogic& logic, const AreaEdge& edge)
{
    return std::ranges::any_of(edge.touches, [&](const Touch& touch) {
        return !logic.sites()[touch.site].toggles.empty();
    });
}

/// Returns, for each node, the sites that are open to anyone who stands there.
std::vector<std::vector<int>> findOpenSites(const GameGraph& graph)
{
    std::vector<std::vector<int>> open(graph.nodeCount);
    std::vector<bool> isSet(graph.nodeCount);
    isSet[graph.start] = true;
    for (const AreaEdge& edge : graph.edges) {
        const std::vector<int> passed = togglesAnything(*graph.logic, edge)
                                            ? std::vector<int>()
                                            : blockingSitesOf(*graph.logic, edge);
        if (!isSet[edge.to])
            open[edge.to] = passed;
        isSet[edge.to] = true;
        std::erase_if(open[edge.to],
                      [&](int site) { return std::ranges::count(passed, site) == 0; });
    }
    return open;
}

/// Returns, for each edge, whether it cannot simply be taken back by a step the other way. A step
/// onto a lever can: stepping back and forth once more restores the switch.
std::vector<bool> findRiskyEdges(const GameGraph& graph)
{
    const ItemLogic& logic = *graph.logic;
    const std::vector<std::vector<int>> open = findOpenSites(graph);
    std::vector<bool> isRisky;
    for (const AreaEdge& edge : graph.edges) {
        const auto takesItBack = [&](const AreaEdge& back) {
            const std::vector<int> blocking = blockingSitesOf(logic, back);
            if (togglesAnything(logic, edge) || togglesAnything(logic, back))
                return blocking.empty() && blockingSitesOf(logic, edge).empty();
            return std::ranges::all_of(
                blocking, [&](int site) { return std::ranges::count(open[edge.from], site) > 0; });
        };
        isRisky.push_back(
            !graph.isExit[edge.to] &&
            std::ranges::none_of(
                std::ranges::equal_range(graph.edgesFrom(edge.to), edge.from, {}, &AreaEdge::to),
                takesItBack));
    }
    return isRisky;
}

/// Returns the bits that any player has who follows the edge, given those before it.
Inventory withNeedsOf(const ItemLogic& logic, const AreaEdge& edge, Inventory bits)
{
    for (const Touch& touch : edge.touches) {
        for (const ItemLogic::Need& need : logic.sites()[touch.site].needs) {
            if (const int bit = logic.items()[need.item].foundBit; bit >= 0)
                bits.setBit(bit);
        }
    }
    return bits;
}

/// Returns, for each node, the bits of an inventory that even a player who takes as little as
/// possible has, if the search's player has them: the switches, the doors paid for, and the items
/// without which nobody gets there.
std::vector<Inventory> findCertainBits(const GameGraph& graph)
{
    const ItemLogic& logic = *graph.logic;
    std::vector<Inventory> certain(graph.nodeCount);
    Inventory& first = certain[graph.start] = logic.emptyInventory();
    for (const ItemLogic::Item& item : logic.items()) {
        if (item.switchBit >= 0)
            first.setBit(item.switchBit);
        for (const int user : item.users)
            first.setBit(logic.sites()[user].doneBit);
    }
    for (std::deque<int> pending{graph.start}; !pending.empty(); pending.pop_front()) {
        for (const AreaEdge& edge : graph.edgesFrom(pending.front())) {
            Inventory bits = withNeedsOf(logic, edge, certain[edge.from]);
            if (!certain[edge.to].isEmpty())
                bits &= certain[edge.to];
            if (std::exchange(certain[edge.to], bits) != bits)
                pending.push_back(edge.to);
        }
    }
    return certain;
}

/// Tells whether a player can come back after an edge. It keeps the round trips that it has found,
/// because most edges of a side-view level lie on the same one.
class RoundTrips {
public:
    RoundTrips(const GameGraph& graph, SwitchFlood& flood) : m_graph(graph), m_flood(flood) {}

    /// Returns true if a player with only `inventory` can, with any of the `settings`.
    bool canComeBack(int edge, Settings settings, const Inventory& inventory)
    {
        const AreaEdge& move = m_graph.edges[edge];
        for (settings = m_flood.goBack(edge, m_flood.follow(edge, settings)); settings != 0;) {
            const Trip trip = tripThrough(edge, settings & ~(settings - 1), inventory);
            if ((m_flood.follow(edge, settings & trip.value(move.from)) & ~trip.value(move.to)) !=
                0)
                return false;
            settings &= ~trip.value(move.from);
        }
        return true;
    }

private:
    /// The settings at each node between which the player goes back and forth.
    using Trip = QHash<int, Settings>;

    Trip tripThrough(int edge, Settings setting, const Inventory& inventory)
    {
        const auto isOpen = [&](int other) {
            const SwitchFlood::Effect effect = m_flood.effectOf(other, inventory);
            return effect == SwitchFlood::Effect::None || effect == SwitchFlood::Effect::Gain;
        };
        const int node = m_graph.edges[edge].from;
        QMultiHash<int, Trip>& known = m_trips[inventory];
        for (const Trip& trip : isOpen(edge) ? known.values(node) : QList<Trip>()) {
            if ((trip.value(node) & setting) != 0)
                return trip;
        }
        const SwitchFlood::Places places = m_flood.roundTrips(
            node, setting, [&](int other) { return other == edge || isOpen(other); },
            [](int) { return Settings{0}; });
        Trip trip;
        for (const auto& [at, settings] : places)
            trip.insert(at, settings);
        for (const auto& place : isOpen(edge) ? places : SwitchFlood::Places())
            known.insert(place.first, trip);
        return trip;
    }

    const GameGraph& m_graph;
    SwitchFlood& m_flood;
    BitArrayMap<QMultiHash<int, Trip>> m_trips;
};

/// Returns the bits of the items that anything asks for to which a way leads from `node`.
Inventory bitsWantedFrom(const GameGraph& graph, int node)
{
    const ItemLogic& logic = *graph.logic;
    Inventory wanted = logic.emptyInventory();
    const auto want = [&](const ItemLogic::Need& need) {
        const ItemLogic::Item& item = logic.items()[need.item];
        if (item.foundBit >= 0)
            wanted.setBit(item.foundBit);
        else if (!item.giverMasks.isEmpty())
            wanted |= item.giverMasks.first();
    };
    std::vector<bool> isSeen(graph.nodeCount);
    isSeen[node] = true;
    for (std::deque<int> pending{node}; !pending.empty(); pending.pop_front()) {
        for (const AreaEdge& edge : graph.isExit[pending.front()]
                                        ? std::span<const AreaEdge>()
                                        : graph.edgesFrom(pending.front())) {
            for (const Touch& touch : edge.touches) {
                std::ranges::for_each(logic.sites()[touch.site].needs, want);
                std::ranges::for_each(logic.sites()[touch.site].usesUp, want);
            }
            if (!isSeen[edge.to])
                pending.push_back(edge.to);
            isSeen[edge.to] = true;
        }
    }
    return wanted;
}

bool togglesOtherSwitches(const ItemLogic& logic, const AreaEdge& edge, int switchCount)
{
    return std::ranges::any_of(edge.touches, [&](const Touch& touch) {
        return std::ranges::any_of(logic.sites()[touch.site].toggles, [&](int item) {
            return logic.items()[item].switchBit >= switchCount;
        });
    });
}

/// Returns the eager sites that have set any of the bits of `atRisk`, or could have.
std::vector<int> eagerGiversOf(const ItemLogic& logic, const std::vector<bool>& isEager,
                               const Inventory& atRisk)
{
    std::vector<int> sites;
    for (int index = 0; index < std::ssize(logic.sites()); ++index) {
        const auto isAtRisk = [&](int item) {
            const int found = logic.items()[item].foundBit;
            return found >= 0 ? atRisk.testBit(found) : logic.isDone(atRisk, index);
        };
        if (isEager[index] && std::ranges::any_of(logic.sites()[index].gives, isAtRisk))
            sites.push_back(index);
    }
    return sites;
}

} // namespace

std::vector<int> findItemsLeftBehind(StateSearch& search, const std::vector<bool>& isEager,
                                     const StopToken& stop)
{
    const GameGraph& graph = search.graph();
    const ItemLogic& logic = *graph.logic;
    if (logic.emptyInventory().isEmpty() || search.transitions().empty())
        return {};
    const std::vector<bool> isRisky = findRiskyEdges(graph);
    if (std::ranges::count(isRisky, true) == 0)
        return {};
    const std::vector<Inventory> certain = findCertainBits(graph);
    SwitchFlood& flood = search.flood();

    Inventory atRisk = logic.emptyInventory();
    QHash<int, Inventory> wanted;
    RoundTrips trips(graph, flood);
    const auto look = [&](int edge, Settings settings, const Inventory& before) {
        if (flood.follow(edge, settings) == 0 ||
            flood.effectOf(edge, before) == SwitchFlood::Effect::Blocked)
            return;
        const AreaEdge& move = graph.edges[edge];
        const Inventory sure = withNeedsOf(logic, move, certain[move.from]);

        const Inventory unsure = before & ~sure & ~atRisk;
        if (unsure.count(true) == 0)
            return;
        if (!togglesOtherSwitches(logic, move, flood.switchCount()) &&
            trips.canComeBack(edge, settings, flood.after(edge, before) & sure))
            return;
        if (!wanted.contains(move.to))
            wanted.insert(move.to, bitsWantedFrom(graph, move.to));
        atRisk |= unsure & wanted[move.to];
    };
    for (int state = 0; state < std::ssize(search.states()); ++state) {
        stop.check();
        for (const StateSearch::Place& place : search.states()[state].isSettled
                                                   ? search.placesOf(state)
                                                   : std::span<const StateSearch::Place>()) {
            for (auto [edge, end] = flood.edgesFrom(place.node); edge < end; ++edge) {
                if (isRisky[edge])
                    look(edge, place.settings, search.inventoryOf(state));
            }
        }
    }

    return eagerGiversOf(logic, isEager, atRisk);
}

} // namespace mapwright
