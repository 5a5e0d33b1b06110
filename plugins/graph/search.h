#pragma once

#include "attempt.h"

namespace mapwright::graph {

/// All that is needed to repeat an attempt.
struct Method {
    bool usesHalls = false;
    int number = 0;
    quint64 seed = 0;

    Attempt attempt(const Task& task, const StageObserver& observe = {}) const;
};

struct Found {
    Attempt attempt;
    Method method;
};

/// Makes up to `attempts` attempts, and returns the first good one, or else the best.
Found findLayout(const Task& task, int attempts, Random& random);

/// Returns the size of level in which a graph without large faces or deep nesting is laid out well.
QSize usualSizeFor(const Task& task);
/// Returns a size of level in which trials lay the graph out well. `task.taken` is not used.
QSize triedSizeFor(Task task);

} // namespace mapwright::graph
