#pragma once

#include "core/grid/bucket_queue.h"

#include <limits>

namespace mapwright {

/// The cheapest known path to a cell.
struct TunnelVisit {
    int cost = std::numeric_limits<int>::max();
    /// A label for the path, such as the region where it starts, or -1 for none.
    int label = -1;
    /// The index in compassSteps of the path's last step, or -1 at the start of the path.
    int step = -1;

    bool operator==(const TunnelVisit&) const = default;
};

/// Dijkstra's algorithm over cells, used for every tunnel, road and repair. If two paths cost the
/// same, the one found first is kept. This keeps tunnels straight and results repeatable.
///
/// `Visits` stores a TunnelVisit for each cell, with `at(cell)`, `costAt(cell)` and `set(cell,
/// visit)`. Use dense storage to search a whole level, and sparse for a short search.
template <typename Visits>
class TunnelSearch {
public:
    explicit TunnelSearch(Visits& visits) : m_visits(visits) {}

    /// Stores `visit` as the path to `cell` if it is cheaper than the known path.
    void offer(QPoint cell, const TunnelVisit& visit)
    {
        if (visit.cost >= m_visits.costAt(cell))
            return;
        m_visits.set(cell, visit);
        m_waiting.push(visit.cost, cell);
    }

    /// Calls `expand(cell, visit)` once for each offered cell, cheapest first, until it returns
    /// false. `expand` should call offer() for the cell's neighbours.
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
