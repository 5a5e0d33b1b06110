#pragma once

#include "core/base/random.h"

#include <QPoint>

#include <vector>

namespace mapwright::island {

struct Clustering {
    /// At 0, all subsets of the cells are equally likely.
    Share strength{0};
    /// The approximate diameter of a cluster, in cells.
    int size = 1;
};

/// Returns exactly `count` randomly chosen candidates.
std::vector<QPoint> pick(std::vector<QPoint> candidates, qint64 count, Random& random,
                         Clustering clustering = {});

} // namespace mapwright::island
