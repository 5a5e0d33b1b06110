#pragma once

#include "task.h"

namespace mapwright::graph {

/// Adds an annex to the task as a pinned room that is connected to `room` alone, once for each
/// value of Port::connection among its ports. Returns the new connections.
std::vector<int> attachAnnex(Task& task, const PlacedRoom& annex, int room);

/// Adds corridors from each annex to one of the nearest rooms, after the layout's own corridors,
/// which may move aside. Returns the annexes for which there is no way.
std::vector<PlacedRoom> joinAnnexes(Task task, const std::vector<PlacedRoom>& annexes,
                                    Layout& layout);

} // namespace mapwright::graph
