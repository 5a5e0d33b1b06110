#pragma once

#include "core/grid/bucket_queue.h"

#include <limits>

namespace mapwright {

/// The cheapest known way to a cell.
struct TunnelVisit {
    int cost = std::numeric_limits<int>::max();
    /// What the way belongs to, such as the region in which it began. -1 for nothing.
    int label = -1;
    /// The index in compassSteps of its last step, or -1 where it begins.
    int step = -1;

    bool operator==(const TunnelVisit&) const = default;
};

/// Dijkstra's algorithm over cells, for every tunnel, road and repair. Of two ways that cost the
/// same, the one found first wins, which keeps tunnels straight and results repeatable.
///
/// `Visits` stores a TunnelVisit for each cell, with `at(cell)`, `costAt(cell)` and
/// `set(cell, visit)`. A search over a whole level wants it dense, and a short one sparse.
template <typename Visits>
class TunnelSearch {
public:
    explicit TunnelSearch(Visits& visits) : m_visits(visits) {}

    /// Takes `visit` as the way to `cell` if it is cheaper than the known one.
    void offer(QPoint cell, const TunnelVisit& visit)
    {
        if (visit.cost >= m_visits.costAt(cell))
            return;
        m_visits.set(cell, visit);
        m_waiting.push(visit.cost, cell);
    }

    /// Calls `expand(cell, visit)` once for each offered cell, cheapest first, until it returns
    /// false. It offers the cell's neighbours.
    template <typename Expand>
    void run(const Expand& expand)
    {
        m_waiting.drainWhile([&](int cost, QPoint cell) {
            return m_visits.costAt(cell) != cost || expand(cell, m_visits.at(cell));
        });
    }

private:
    Visits& m_visits;
    BucketQueue m_waiting;
};

} // namespace mapwright
