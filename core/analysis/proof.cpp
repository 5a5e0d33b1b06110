#include "core/analysis/proof.h"

#include "core/analysis/left_behind.h"
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

namespace mapwright {

namespace {

/// Each costs a search over cells when it is turned into steps.
constexpr int maxFatalWalks = 64;

std::vector<bool> eagerSitesOf(const ItemLogic& logic)
{
    std::vector<bool> isEager(logic.sites().size(), logic.isMonotone());
    return isEager;
}

/// Returns the states on exits, the nearest first.
std::vector<int> exitStatesOf(const StateSearch& search)
{
    std::vector<int> exits;
    for (int state = 0; state < std::ssize(search.states()); ++state) {
        if (search.graph().isExit[search.placesOf(state).front().node])
            exits.push_back(state);
    }
    return exits;
}

/// Returns, for each state, a colour other than white if it leads to a node that passes the test.
template <typename NodeTest>
std::vector<boost::default_color_type> findStatesLeadingTo(const StateSearch& search,
                                                           const NodeTest& isEnd)
{
    std::vector<std::pair<int, int>> backwards;
    for (const StateSearch::Transition& transition : search.transitions())
        backwards.emplace_back(transition.to, transition.from);
    const boost::compressed_sparse_row_graph<> graph(boost::edges_are_unsorted_multi_pass,
                                                     backwards.begin(), backwards.end(),
                                                     search.states().size());
    std::vector<boost::default_color_type> colours(search.states().size(), boost::white_color);
    std::vector<int> ends;

    for (int state = 0; state < std::ssize(search.states()); ++state) {
        if (std::ranges::any_of(search.placesOf(state), isEnd, &StateSearch::Place::node))
            ends.push_back(state);
    }
    boost::queue<std::size_t> queue;
    boost::breadth_first_visit(graph, ends.begin(), ends.end(), queue, boost::default_bfs_visitor(),
                               colours.data());
    return colours;
}

/// Returns the GameGraph::Reach of each node.
std::vector<quint8> nodesReachedIn(const StateSearch& search)
{
    const GameGraph& graph = search.graph();
    std::vector<quint8> reached(graph.nodeCount);
    // From above every node is safe, so this is seldom needed.
    std::vector<boost::default_color_type> colours;
    const auto survives = [&](int state) {
        if (colours.empty())
            colours = findStatesLeadingTo(search, [&](int node) { return graph.isSafe(node); });
        return colours[state] != boost::white_color;
    };
    for (int state = 0; state < std::ssize(search.states()); ++state) {
        for (const StateSearch::Place& place : search.placesOf(state)) {
            if (reached[place.node] != GameGraph::Reached)
                reached[place.node] = graph.isSafe(place.node) || survives(state)
                                          ? GameGraph::Reached
                                          : GameGraph::Doomed;
        }
    }
    return reached;
}

bool isAirOnly(const StateSearch& search, int state)
{
    return std::ranges::all_of(search.placesOf(state), [&](const StateSearch::Place& place) {
        return search.graph().isAirOnly[place.node];
    });
}

/// Records the soft locks of a complete search that reaches an exit.
void recordSoftLocks(Proof& proof, StateSearch& search, bool wantsWalks)
{
    const std::vector<boost::default_color_type> colours = findStatesLeadingTo(
        search, [&](int node) { return proof.graph.isExit[node] || proof.graph.isDeadly[node]; });
    const auto wins = [&](int state) { return colours[state] != boost::white_color; };
    for (int state = 0; state < std::ssize(colours); ++state) {
        for (const StateSearch::Place& place : search.placesOf(state))
            (wins(state) ? proof.canFinish : proof.isStuck)[place.node] = true;
    }
    // A player who has lost in mid-air is stuck only on landing, perhaps in another level.
    const std::vector<StateSearch::Transition>& transitions = search.transitions();
    std::vector<std::pair<int, int>> pending;
    QMultiHash<int, int> onward;
    for (int index = 0; index < std::ssize(transitions); ++index) {
        if (!wins(transitions[index].from) && isAirOnly(search, transitions[index].from))
            onward.insert(transitions[index].from, index);
        else if (wins(transitions[index].from) && !wins(transitions[index].to))
            pending.emplace_back(index, transitions[index].edge);
    }
    for (std::size_t next = 0; next < pending.size(); ++next) {
        const auto [index, cause] = pending[next];
        const StateSearch::Transition& transition = transitions[index];
        if (isAirOnly(search, transition.to) || transition.edge < 0) {
            for (const int later : onward.values(transition.to))
                pending.emplace_back(later, cause);
            onward.remove(transition.to);
            continue;
        }
        const int node = proof.graph.edges[transition.edge].to;
        if (proof.fatalEdges.contains(node))
            continue;
        proof.fatalEdges.insert(node, {cause, proof.graph.edges[transition.edge].target});
        if (wantsWalks && proof.fatalWalks.size() < maxFatalWalks)
            proof.fatalWalks.insert(node, search.edgesThrough(index));
    }
}

/// Searches again until no item that was taken eagerly can be left behind.
void findHiddenSoftLocks(Proof& proof, StateSearch& first, bool wantsWalks, const StopToken& stop)
{
    std::vector<bool> isEager = eagerSitesOf(*proof.graph.logic);
    std::unique_ptr<StateSearch> search;
    for (std::vector<int> sites = findItemsLeftBehind(first, isEager, stop); !sites.empty();
         sites = findItemsLeftBehind(*search, isEager, stop)) {
        for (const int site : sites)
            isEager[site] = false;
        search.reset();
        search = std::make_unique<StateSearch>(proof.graph, isEager, true, stop);
        if (!search->isComplete()) {
            proof.isComplete = false;
            return;
        }
        recordSoftLocks(proof, *search, wantsWalks);
    }
}

Proof proveGame(GameGraph game, bool wantsWalks, const StopToken& stop)
{
    Proof proof{std::move(game)};
    const GameGraph& graph = proof.graph;
    proof.isStuck.resize(graph.nodeCount);
    proof.canFinish.resize(graph.nodeCount);
    StateSearch search(graph, eagerSitesOf(*graph.logic), true, stop);
    const std::vector<int> exits = exitStatesOf(search);
    proof.isComplete = search.isComplete() && graph.isComplete;
    proof.reachesExit = !exits.empty();
    proof.reached = nodesReachedIn(search);
    proof.unlocked = graph.unlocked();
    if (proof.reachesExit && wantsWalks)
        proof.walkToExit = search.edgesInto(exits.front());
    bool isReachKnown = proof.isComplete;
    if (isReachKnown && proof.reachesExit) {
        recordSoftLocks(proof, search, wantsWalks);
        findHiddenSoftLocks(proof, search, wantsWalks, stop);
        if (proof.reached != proof.unlocked) {
            const StateSearch beyond(graph, eagerSitesOf(*graph.logic), false, stop);
            proof.reached = nodesReachedIn(beyond);
            isReachKnown = beyond.isComplete();
        }
    }
    if (!isReachKnown) {
        proof.isComplete = false;
        proof.reached =
            graph.flood([](const QString&) { return false; }, [](const QString&) { return true; });
    }
    return proof;
}

} // namespace

Proof prove(GameGraph graph, const StopToken& stop)
{
    return proveGame(std::move(graph), false, stop);
}

Proof proveWithWalks(GameGraph graph, const StopToken& stop)
{
    return proveGame(std::move(graph), true, stop);
}

std::vector<bool> findFollowedEdges(const GameGraph& graph, const StopToken& stop)
{
    return StateSearch(graph, eagerSitesOf(*graph.logic), true, stop).followedEdges();
}

} // namespace mapwright
