#pragma once

#include "core/base/random.h"
#include "task.h"

namespace mapwright::graph {

struct Attempt {
    /// Unset if the attempt failed.
    std::optional<Layout> layout;
    /// The rooms at which it failed.
    std::vector<int> culprits;
    /// The number of rooms that wished for a prefab and got none.
    int unmetWishes = 0;
    /// The mean cost of a room's shape and corridors, in cells.
    double cost = 0;
};

/// Called with the layout at two stages of an attempt.
using StageObserver = std::function<void(const Layout&)>;

/// Tries once to lay the graph out. Attempts with a higher `number` try harder to fit, and vary
/// more.
Attempt attemptLayout(const Task& task, int number, Random& random,
                      const StageObserver& observe = {});

/// Tries once with halls, which suit any graph if the level is large enough. The task must have no
/// pins.
Attempt attemptHalls(const Task& task, Random& random, const StageObserver& observe = {});
/// Returns the size that one such attempt needs.
QSize sizeOfHalls(const Task& task, Random& random);

/// Returns the area that the rooms and their corridors are likely to cover.
double expectedArea(const Task& task);

} // namespace mapwright::graph
