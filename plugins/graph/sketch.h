#pragma once

#include "core/base/random.h"
#include "taken_cells.h"
#include "task.h"

namespace mapwright::graph {

struct SketchOptions {
    /// Half the side of the square that each room needs, with its share of the corridors.
    std::vector<double> radii;
    /// The point around which the rooms gather.
    QPoint centre;
    /// See embed().
    int embeddingTries = 1;
};

/// Returns a rough place for the middle of each room, from which the connections can be routed
/// without crossings.
std::vector<QPoint> sketch(const Task& task, const TakenCells& space, const SketchOptions& options,
                           Random& random);

} // namespace mapwright::graph
