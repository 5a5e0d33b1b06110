#pragma once

#include "core/generate/toolkit/room_graph.h"
#include <vector>

namespace mapwright::graph {

/// Returns the fewest connections between one room and each, or -1 where one-way connections allow
/// no way there.
std::vector<int> depthsFrom(const RoomGraph& graph, int first);

/// Returns the first room with that role, or -1.
int roomWith(const RoomGraph& graph, RoomGraph::Role role);

/// The rooms in which the player's way begins and ends.
struct Ends {
    int first = 0;
    int last = 0;
};

/// Returns the rooms with the roles start and exit. For a role that no room has, it chooses a room
/// far from the other end, such that the player can get everywhere and then to the end.
Ends endsOf(const RoomGraph& graph);

} // namespace mapwright::graph
