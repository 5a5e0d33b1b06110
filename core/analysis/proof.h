#pragma once

#include "core/analysis/game_graph.h"
#include "core/base/cancel.h"
#include <QMap>

namespace mapwright {

/// What the player can do in a game. Each list has a value for each node of `graph`.
struct Proof {
    GameGraph graph;
    /// False if the search stopped at a limit. Then `reached` may have too many nodes, and there
    /// may be an exit or a soft lock that was not found.
    bool isComplete = true;
    bool reachesExit = false;
    /// The GameGraph::Reach, which includes what lies beyond the exits.
    std::vector<quint8> reached;
    /// The same if nothing were locked.
    std::vector<quint8> unlocked;
    /// True where the player can be, before touching an exit, with no way left to one or to a
    /// death.
    /// All false unless `reachesExit`.
    std::vector<bool> isStuck;
    /// True where the player can be and still reach an exit.
    std::vector<bool> canFinish;
    /// An edge after which a player who could still finish no longer can.
    struct FatalEdge {
        int edge = 0;
        /// The part in which the player is then, or lands.
        int part = 0;
    };
    /// By the nodes where the player is then, or lands.
    QMap<int, FatalEdge> fatalEdges;

    /// Edges that lead from the start to an exit, and through the first of `fatalEdges`. Only
    /// proveWithWalks() sets them.
    std::vector<int> walkToExit;
    QMap<int, std::vector<int>> fatalWalks;
};

Proof prove(GameGraph graph, const StopToken& stop);
Proof proveWithWalks(GameGraph graph, const StopToken& stop);

/// Returns, for each edge, whether the player can follow it before touching an exit.
std::vector<bool> findFollowedEdges(const GameGraph& graph, const StopToken& stop);

} // namespace mapwright
