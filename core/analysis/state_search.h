#pragma once

#include "core/analysis/switch_flood.h"
#include "core/base/cancel.h"
#include "core/movement/bit_array_map.h"
#include <deque>

namespace mapwright {

/// Finds the states that the player can get into. A *state* is an inventory and all the places
/// between which the player can go back and forth with it, working switches on the way.
///
/// Most items are taken *eagerly*: if one lies in a state, the only next state is that with the
/// item. That saves trying each order, and changes nothing as long as a player who leaves the item
/// can come back for it. See findItemsLeftBehind().
class StateSearch {
public:
    struct Place {
        int node = 0;
        Settings settings = 0;
        int state = 0;
        /// The next place with the same inventory and node, or -1.
        int next = -1;
    };

    struct Transition {
        int from = 0;
        int to = 0;
        /// -1 if items are taken eagerly.
        int edge = -1;
        /// One setting with which the edge leads there.
        Settings setting = 0;
    };

    struct State {
        int layer = 0;
        /// The range of its places.
        int first = 0;
        int end = 0;
        /// The index of the transition by which it was found, or -1 for the start.
        int arrival = -1;
        /// True if it has no item left to take eagerly.
        bool isSettled = false;
    };

    /// `graph` must outlive this object. `isEager` has a value for each site.
    StateSearch(const GameGraph& graph, std::vector<bool> isEager, bool stopsAtExits,
                const StopToken& stop);

    const GameGraph& graph() const { return m_graph; }
    SwitchFlood& flood() { return m_flood; }
    /// Returns false if the search stopped at one of its limits.
    bool isComplete() const { return m_isComplete; }
    const std::vector<State>& states() const { return m_states; }
    const std::vector<Transition>& transitions() const { return m_transitions; }
    std::span<const Place> placesOf(int state) const;
    const Inventory& inventoryOf(int state) const
    {
        return m_layers[m_states[state].layer].inventory;
    }
    /// Returns, for each edge, whether the player can follow it.
    const std::vector<bool>& followedEdges() const { return m_isFollowed; }

    /// Returns edges that lead from the start into a state.
    std::vector<int> edgesInto(int state)
    {
        return m_states[state].arrival < 0 ? std::vector<int>()
                                           : edgesThrough(m_states[state].arrival);
    }
    /// Returns edges that lead from the start through a transition.
    std::vector<int> edgesThrough(int transition);

private:
    /// The states of one inventory.
    struct Layer {
        Inventory inventory;
        /// The first place at each node, or -1.
        std::vector<int> firstPlaces;
        std::vector<SwitchFlood::Effect> effects;
    };

    /// An edge, and the settings with which it is followed.
    using Step = std::pair<int, Settings>;

    bool isWithinLimits() const;
    int layerOf(const Inventory& inventory);
    SwitchFlood::Effect effectOf(int layer, int edge);
    bool staysInLayer(int layer, int edge);
    Settings settingsAt(int layer, int node, int onlyState = -1) const;
    int stateAt(int layer, int node, Settings setting);
    void addTransition(const Transition& transition);
    void addTransitions(int state, int edge, int layer, Settings settings);
    std::vector<Step> eagerStepsIn(int state);
    void expand(int state);
    void walk(int state, const Step& step, int& node, Settings& setting, std::vector<int>& edges);

    const GameGraph& m_graph;
    std::vector<bool> m_isEager;
    bool m_stopsAtExits;
    SwitchFlood m_flood;
    std::deque<Layer> m_layers;
    BitArrayMap<int> m_layerNumbers;
    std::vector<Place> m_places;
    std::vector<State> m_states;
    std::vector<Transition> m_transitions;
    std::vector<bool> m_isFollowed;
    bool m_isComplete = true;
};

} // namespace mapwright
