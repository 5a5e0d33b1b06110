#include "plugins/common/links.h"

#include "plugins/common/bucket_queue.h"

// Boost 1.74's disjoint sets need this first.
#include <boost/property_map/property_map.hpp>

#include <boost/pending/disjoint_sets.hpp>

#include <map>

namespace mapwright::common {

namespace {

/// Every cell's cheapest way to its nearest group. The cheapest ways across the borders of these
/// catchments hold a minimum spanning tree of the groups, so one search serves all pairs.
class Catchments {
public:
    struct Crossing {
        int cost = 0;
        QPoint from;
        QPoint to;
    };

    Catchments(const Raster<Going>& going, Raster<int> groups, int longestSpan, Pace& pace)
        : m_going(going), m_longestSpan(longestSpan), m_groups(std::move(groups)),
          m_costs(going.bounds(), std::numeric_limits<int>::max()), m_arrivals(going.bounds())
    {
        BucketQueue queue;
        forEachCell(going.bounds(), [&](QPoint cell) {
            if (m_groups[cell] != unreached) {
                m_costs[cell] = 0;
                queue.push(0, cell);
            }
        });
        queue.drain([&](int cost, QPoint cell) {
            if (cost != m_costs[cell])
                return;
            pace.step();
            for (int side = 0; side < 4; ++side) {
                const std::optional<Crossing> next = hop(cell, sideSteps[side]);
                if (!next || cost + next->cost >= m_costs[next->to])
                    continue;
                m_costs[next->to] = cost + next->cost;
                m_groups[next->to] = m_groups[cell];
                m_arrivals[next->to] = quint8(side);
                queue.push(cost + next->cost, next->to);
            }
        });
    }

    int groupAt(QPoint cell) const { return m_groups[cell]; }

    /// The cheapest for each two groups that border on each other, cheapest first.
    std::vector<Crossing> crossings() const
    {
        std::map<std::pair<int, int>, Crossing> best;
        forEachCell(m_going.bounds(), [&](QPoint cell) {
            if (m_groups[cell] == unreached)
                return;
            for (const QPoint step : {QPoint(1, 0), QPoint(0, 1)}) {
                std::optional<Crossing> next = hop(cell, step);
                if (!next || m_groups[next->to] == m_groups[cell])
                    continue;
                next->cost += m_costs[cell] + m_costs[next->to];
                Crossing& known =
                    best.try_emplace(std::minmax(m_groups[cell], m_groups[next->to]), *next)
                        .first->second;
                if (next->cost < known.cost)
                    known = *next;
            }
        });
        std::vector<Crossing> sorted;
        sorted.reserve(best.size());
        for (const auto& each : best)
            sorted.push_back(each.second);
        std::ranges::stable_sort(sorted, {}, &Crossing::cost);
        return sorted;
    }

    std::vector<QPoint> cellsOf(const Crossing& crossing) const
    {
        std::vector<QPoint> cells;
        traceHome(crossing.from, cells);
        std::ranges::reverse(cells);
        const QPoint step = crossing.to.x() > crossing.from.x() ? QPoint(1, 0) : QPoint(0, 1);
        for (QPoint cell = crossing.from + step; cell != crossing.to; cell += step)
            cells.push_back(cell);
        traceHome(crossing.to, cells);
        return cells;
    }

private:
    /// To the next cell that way which is no span.
    std::optional<Crossing> hop(QPoint from, QPoint step) const
    {
        int cost = m_going[from].cost;
        QPoint cell = from + step;
        for (int spanned = 0; spanned <= m_longestSpan; ++spanned, cell += step) {
            const Going going = m_going.valueOr(cell, {});
            if (going.cost == 0)
                break;
            if (!going.isSpan)
                return Crossing{cost + going.cost, from, cell};
            cost += 2 * going.cost;
        }
        return std::nullopt;
    }

    void traceHome(QPoint cell, std::vector<QPoint>& cells) const
    {
        cells.push_back(cell);
        while (m_costs[cell] != 0) {
            const QPoint step = sideSteps[m_arrivals[cell]];
            do {
                cell -= step;
                cells.push_back(cell);
            } while (m_going[cell].isSpan);
        }
    }

    const Raster<Going>& m_going;
    int m_longestSpan;
    Raster<int> m_groups;
    Raster<int> m_costs;
    /// The index in sideSteps of the hop that reached the cell.
    Raster<quint8> m_arrivals;
};

} // namespace

Network cheapestLinks(const Raster<Going>& going, Raster<int> groups, int groupCount,
                      const LinkRules& rules, Pace pace)
{
    const Catchments catchments(going, std::move(groups), rules.longestSpan, pace);
    std::vector<int> ranks(groupCount);
    std::vector<int> parents(groupCount);
    boost::disjoint_sets<int*, int*> sets(ranks.data(), parents.data());
    for (int group = 0; group < groupCount; ++group)
        sets.make_set(group);

    Network network;
    std::vector<Catchments::Crossing> spare;
    for (const Catchments::Crossing& crossing : catchments.crossings()) {
        const int one = sets.find_set(catchments.groupAt(crossing.from));
        const int other = sets.find_set(catchments.groupAt(crossing.to));
        if (one == other) {
            spare.push_back(crossing);
            continue;
        }
        sets.link(one, other);
        network.links.push_back({catchments.cellsOf(crossing)});
    }
    spare.resize(rules.loops.of(std::ssize(spare)));
    for (const Catchments::Crossing& crossing : spare)
        network.links.push_back({catchments.cellsOf(crossing), true});
    for (int group = 0; group < groupCount; ++group)
        network.parts.push_back(sets.find_set(group));
    return network;
}

} // namespace mapwright::common
