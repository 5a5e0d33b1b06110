#pragma once

#include "core/base/cancel.h"
#include "core/movement/nav_world.h"
#include <functional>

namespace mapwright {

/// The cost of a step to each position, for each part. A step costs 1 where a raster is empty or
/// missing.
using StepCosts = std::vector<Raster<quint8>>;

inline int costOfStep(const StepCosts& costs, const RouteMove& step, const Spot& to)
{
    return step.length() * (costs.empty() ? 1 : costs[to.part].valueOr(to.at, 1));
}

/// Searches outward from one spot, cheapest first, with Dial's algorithm. A step's cost depends
/// only on where it ends, so the first path found to a spot is a cheapest one. It can run many
/// times.
class CellSearch {
public:
    /// Returns false to end the search.
    using Visit = std::function<bool(const Spot& spot, qint64 cost)>;
    /// Returns true if the search follows a move that has touches. `cost` is that at its end.
    using Admit = std::function<bool(const Spot& from, QPoint offset, const NavWorld::Move& move,
                                     qint64 cost)>;

    /// The arguments must outlive this object.
    CellSearch(const NavWorld& world, const StepCosts& costs, const StopToken& stop);

    /// Visits the spots, starting with `source`. If `stopsAtExits`, no path leads on from an exit.
    void run(const Spot& source, bool stopsAtExits, const Admit& admit, const Visit& visit);
    /// Returns the moves to a spot that the last run visited.
    QList<RouteMove> movesTo(Spot spot) const;

private:
    /// The move that led to a spot.
    struct Origin {
        Spot from;
        QPoint offset;
    };

    /// The values of m_arrivals. 1 to 9 encode the offsets of a 3×3 block, in reading order.
    static constexpr quint8 notVisited = 0;
    static constexpr quint8 listedInOrigins = 10;

    Raster<quint8>& arrivalsIn(int part);
    int costOf(const Spot& spot) const;
    void enqueue(const Spot& spot, qint64 cost);
    void expand(const Spot& from, qint64 cost, const Admit& admit);

    const NavWorld& m_world;
    const StepCosts& m_costs;
    const StopToken& m_stop;
    Spot m_source;
    /// The queued spots, indexed by their cost modulo the number of buckets.
    std::vector<std::vector<Spot>> m_buckets;
    qint64 m_waiting = 0;
    /// How each position of each part was reached. A raster is allocated on first use.
    std::vector<Raster<quint8>> m_arrivals;
    /// The moves that an offset alone does not describe.
    QHash<Spot, Origin> m_origins;
};

} // namespace mapwright
