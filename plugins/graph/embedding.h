#pragma once

#include "core/base/random.h"
#include "task.h"

namespace mapwright::graph {

/// The order of things in a drawing without crossings. Repeated connections count as one.
struct Embedding {
    /// The neighbours of each room, in their order around it.
    std::vector<std::vector<int>> around;
    /// The outside of the drawing lies before this room's first neighbour.
    int outerRoom = 0;
};

/// Returns a random embedding of a connected planar graph in which much lies on the outside, where
/// there is space. The more `tries`, the better it is, and the less it varies.
Embedding embed(const Task& task, int tries, Random& random);

} // namespace mapwright::graph
