#pragma once

#include "core/movement/nav_world.h"

namespace mapwright {

/// A move from one node of a graph to another.
struct AreaEdge {
    int from = 0;
    int to = 0;
    Touches touches;
    /// One such move. The step is null for the second half of a teleporter's move.
    Spot origin;
    RouteMove step;
    /// In a GameGraph, the part in which that move ends.
    int target = 0;

    /// Edges are equal if they do the same, wherever they lie.
    bool operator==(const AreaEdge& other) const
    {
        return from == other.from && to == other.to && touches == other.touches;
    }
};

/// A graph whose nodes are *areas*. In an area the player can go from anywhere to anywhere without
/// meeting an item, so the search needs to look at nothing smaller.
struct Condensed {
    /// The area of each node, or -1 for a node that was left out. Areas are numbered in the order
    /// of their first nodes.
    std::vector<int> areaOf;
    int areaCount = 0;
    /// Sorted by their ends, with no two equal.
    std::vector<AreaEdge> edges;
};

/// What condense() does with a node.
enum class NodeUse : quint8 { LeftOut, Merged, KeptApart };

/// Merges the nodes that reach each other by edges without touches.
Condensed condense(const std::vector<NodeUse>& nodes, std::vector<AreaEdge> edges);

} // namespace mapwright
