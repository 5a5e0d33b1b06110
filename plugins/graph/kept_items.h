#pragma once

#include "dungeon.h"
#include "locked_areas.h"

namespace mapwright::graph {

/// Makes the keys, levers and doors in locked cells count. The graph loses the items that the
/// annexes hold, and gains those that their doors lack. Returns, for each annex, the room that it
/// must be joined to, or -1 if any will do.
std::vector<int> takeInKeptItems(const LockedAreas& locked, const Legend& legend, bool isInvented,
                                 Dungeon& dungeon);

} // namespace mapwright::graph
