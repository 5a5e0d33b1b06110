#pragma once

#include "embedding.h"

namespace mapwright::graph {

/// One room of a drawing in which the rooms are rows, and the connections run straight down. The
/// numbers are connections, from left to right.
struct SweepStep {
    int room = 0;
    std::vector<int> above;
    std::vector<int> below;
    /// The nearest connections that pass the room, or -1.
    int left = -1;
    int right = -1;
};

/// Returns the rooms from top to bottom in such a drawing without crossings, which every planar
/// graph has. The task must have no ties.
std::vector<SweepStep> sweep(const Task& task, const Embedding& embedding, Random& random);

} // namespace mapwright::graph
