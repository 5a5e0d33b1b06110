#pragma once

#include "core/base/random.h"

#include <QPoint>

#include <vector>

namespace mapwright::island {

struct Clustering {
    /// With none, every choice of cells is as likely as any other.
    Share strength{0};
    /// About how many cells a cluster is across.
    int size = 1;
};

/// Exactly `count` of the candidates.
std::vector<QPoint> pick(std::vector<QPoint> candidates, qint64 count, Random& random,
                         Clustering clustering = {});

} // namespace mapwright::island
