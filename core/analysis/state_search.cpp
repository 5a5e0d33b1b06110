#include "core/analysis/state_search.h"

#include "core/base/limits.h"
#include <map>

namespace mapwright {

namespace {

Settings firstOf(Settings settings)
{
    return settings & ~(settings - 1);
}

} // namespace

StateSearch::StateSearch(const GameGraph& graph, std::vector<bool> isEager, bool stopsAtExits,
                         const StopToken& stop)
    : m_graph(graph), m_isEager(std::move(isEager)), m_stopsAtExits(stopsAtExits),
      m_flood(graph, stopsAtExits), m_isFollowed(graph.edges.size())
{
    const Inventory empty = graph.logic->emptyInventory();
    stateAt(layerOf(graph.logic->after(empty, graph.startTouches).value_or(empty)), graph.start, 1);
    for (int state = 0; m_isComplete && state < std::ssize(m_states); ++state) {
        stop.check();
        expand(state);
        m_isComplete = isWithinLimits();
    }
}

bool StateSearch::isWithinLimits() const
{
    return std::ssize(m_states) <= limits::searchStates &&
           std::max(std::ssize(m_layers) * m_graph.nodeCount, std::ssize(m_places)) <=
               limits::searchAreas;
}

std::span<const StateSearch::Place> StateSearch::placesOf(int state) const
{
    return std::span(m_places).subspan(m_states[state].first,
                                       m_states[state].end - m_states[state].first);
}

int StateSearch::layerOf(const Inventory& inventory)
{
    const auto [known, isNew] = m_layerNumbers.try_emplace(inventory, int(m_layers.size()));
    if (isNew)
        m_layers.push_back({inventory, std::vector<int>(m_graph.nodeCount, -1),
                            std::vector<SwitchFlood::Effect>(m_graph.edges.size())});
    return known->second;
}

/// Returns Gain only for items that are taken eagerly.
SwitchFlood::Effect StateSearch::effectOf(int layer, int edge)
{
    using enum SwitchFlood::Effect;
    SwitchFlood::Effect& effect = m_layers[layer].effects[edge];
    if (effect != Unknown)
        return effect;
    effect = m_flood.effectOf(edge, m_layers[layer].inventory);
    if (effect == Gain &&
        !std::ranges::all_of(m_graph.edges[edge].touches,
                             [this](const Touch& touch) { return bool(m_isEager[touch.site]); }))
        effect = Change;
    return effect;
}

bool StateSearch::staysInLayer(int layer, int edge)
{
    const SwitchFlood::Effect effect = effectOf(layer, edge);
    return effect == SwitchFlood::Effect::None || effect == SwitchFlood::Effect::Gain;
}

/// Returns the settings at a node that belong to any state of the layer, or to `onlyState`.
Settings StateSearch::settingsAt(int layer, int node, int onlyState) const
{
    Settings settings = 0;
    for (int index = m_layers[layer].firstPlaces[node]; index >= 0; index = m_places[index].next)
        settings |=
            onlyState < 0 || m_places[index].state == onlyState ? m_places[index].settings : 0;
    return settings;
}

/// Returns the state that has the place, and adds it if it is new.
int StateSearch::stateAt(int layer, int node, Settings setting)
{
    std::vector<int>& firstPlaces = m_layers[layer].firstPlaces;
    for (int index = firstPlaces[node]; index >= 0; index = m_places[index].next) {
        if ((m_places[index].settings & setting) != 0)
            return m_places[index].state;
    }
    const int state = int(m_states.size());
    const int first = int(m_places.size());
    for (const auto& [at, settings] : m_flood.roundTrips(
             node, setting, [&](int edge) { return staysInLayer(layer, edge); },
             [&](int other) { return settingsAt(layer, other); }))
        m_places.push_back(
            {at, settings, state, std::exchange(firstPlaces[at], int(m_places.size()))});
    m_states.push_back({layer, first, int(m_places.size())});
    return state;
}

void StateSearch::addTransition(const Transition& transition)
{
    if (int& arrival = m_states[transition.to].arrival; arrival < 0 && transition.to != 0)
        arrival = int(m_transitions.size());
    m_transitions.push_back(transition);
}

/// Returns the steps within a state that take an item eagerly.
std::vector<StateSearch::Step> StateSearch::eagerStepsIn(int state)
{
    const int layer = m_states[state].layer;
    std::vector<Step> steps;
    for (const Place& place : placesOf(state)) {
        for (auto [edge, end] = m_flood.edgesFrom(place.node); edge < end; ++edge) {
            if (effectOf(layer, edge) != SwitchFlood::Effect::Gain)
                continue;
            const Settings settings =
                place.settings &
                m_flood.goBack(edge, settingsAt(layer, m_graph.edges[edge].to, state));
            if (settings != 0)
                steps.emplace_back(edge, settings);
        }
    }
    return steps;
}

/// Adds the transitions by an edge that leads into `layer`, with those `settings` after it.
void StateSearch::addTransitions(int state, int edge, int layer, Settings settings)
{
    const int node = m_graph.edges[edge].to;
    // The game is over on an exit, so one state stands for all settings.
    if (m_stopsAtExits && m_graph.isExit[node]) {
        addTransition(
            {state, stateAt(layer, node, 1), edge, m_flood.goBack(edge, firstOf(settings))});
        return;
    }
    for (settings &= ~settingsAt(layer, node, state); settings != 0;) {
        const int next = stateAt(layer, node, firstOf(settings));
        addTransition({state, next, edge, m_flood.goBack(edge, firstOf(settings))});
        settings &= ~settingsAt(layer, node, next);
    }
}

void StateSearch::expand(int state)
{
    using enum SwitchFlood::Effect;
    const State from = m_states[state];
    if (const std::vector<Step> steps = eagerStepsIn(state); !steps.empty()) {
        Inventory inventory = inventoryOf(state);
        for (const Step& step : steps)
            inventory = m_flood.after(step.first, inventory);
        const Place place = m_places[from.first];
        addTransition({state, stateAt(layerOf(inventory), place.node, firstOf(place.settings))});
        return;
    }
    m_states[state].isSettled = true;
    for (int index = from.first; index < from.end; ++index) {
        const Place place = m_places[index];
        for (auto [edge, end] = m_flood.edgesFrom(place.node); edge < end && isWithinLimits();
             ++edge) {
            const SwitchFlood::Effect effect = effectOf(from.layer, edge);
            const Settings open = effect == Blocked ? 0 : m_flood.follow(edge, place.settings);
            if (open == 0)
                continue;
            m_isFollowed[edge] = true;
            const int layer =
                effect == None ? from.layer : layerOf(m_flood.after(edge, inventoryOf(state)));
            addTransitions(state, edge, layer, open);
        }
    }
}

/// Adds the fewest edges within a state that lead from `node` and `setting` through `step`, and
/// updates those two.
void StateSearch::walk(int state, const Step& step, int& node, Settings& setting,
                       std::vector<int>& edges)
{
    using At = std::pair<int, Settings>;
    const int layer = m_states[state].layer;
    const At source{node, setting};
    std::map<At, std::pair<At, int>> origins{{source, {}}};
    std::deque<At> pending{source};
    for (; pending.front().first != m_graph.edges[step.first].from ||
           (pending.front().second & step.second) == 0;
         pending.pop_front()) {
        const At at = pending.front();
        for (auto [edge, end] = m_flood.edgesFrom(at.first); edge < end; ++edge) {
            const At next{m_graph.edges[edge].to, m_flood.follow(edge, at.second)};
            if ((next.second & settingsAt(layer, next.first, state)) != 0 &&
                staysInLayer(layer, edge) && origins.try_emplace(next, at, edge).second)
                pending.push_back(next);
        }
    }
    const std::ptrdiff_t first = std::ssize(edges);
    edges.push_back(step.first);
    for (At at = pending.front(); at != source; at = origins[at].first)
        edges.push_back(origins[at].second);
    std::reverse(edges.begin() + first, edges.end());
    node = m_graph.edges[step.first].to;
    setting = m_flood.follow(step.first, pending.front().second);
}

std::vector<int> StateSearch::edgesThrough(int transition)
{
    std::deque<Transition> chain;
    for (; transition >= 0; transition = m_states[chain.front().from].arrival)
        chain.push_front(m_transitions[transition]);
    std::vector<int> edges;
    int node = m_graph.start;
    Settings setting = 1;
    for (const Transition& link : chain) {
        if (link.edge >= 0) {
            walk(link.from, {link.edge, link.setting}, node, setting, edges);
            continue;
        }
        Inventory inventory = inventoryOf(link.from);
        for (const Step& step : eagerStepsIn(link.from)) {
            if (m_flood.effectOf(step.first, inventory) != SwitchFlood::Effect::Gain)
                continue; // It was taken on the way to another.
            const std::size_t known = edges.size();
            walk(link.from, step, node, setting, edges);
            for (const int edge : std::span(edges).subspan(known))
                inventory = m_flood.after(edge, inventory);
        }
    }
    return edges;
}

} // namespace mapwright
