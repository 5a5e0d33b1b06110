#include "core/grid/tunnels.h"

#include "core/grid/regions.h"
#include "core/grid/tunnel_search.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/connected_components.hpp>
#include <boost/graph/kruskal_min_spanning_tree.hpp>

#include <map>

namespace mapwright {

namespace {

/// A place where two neighbouring cells have different nearest groups.
struct BorderCrossing {
    int cost = 0;
    QPoint here;
    QPoint there;
    /// The index in sideSteps of the direction from `here` to `there`.
    int step = 0;
};

/// The storage of a TunnelSearch over a whole level. A visit's label is its group.
struct DenseVisits {
    Raster<int> groups;
    Raster<int> costs{groups.bounds(), TunnelVisit().cost};
    Raster<qint8> steps{groups.bounds(), -1};

    int costAt(QPoint cell) const { return costs[cell]; }
    TunnelVisit at(QPoint cell) const { return {costs[cell], groups[cell], steps[cell]}; }
    void set(QPoint cell, const TunnelVisit& visit)
    {
        costs[cell] = visit.cost;
        groups[cell] = visit.label;
        steps[cell] = qint8(visit.step);
    }
};

/// The nearest group of each cell by path cost, found in one search from all groups at once. The
/// minimum spanning tree of the groups needs only links across the borders between these areas.
class NearestGroups {
public:
    NearestGroups(const Raster<TunnelCost>& tunnelCosts, Raster<int> groups, int maxSpan,
                  const std::function<void(double)>& progress)
        : m_tunnelCosts(tunnelCosts), m_longestSpan(maxSpan), m_visits{std::move(groups)}
    {
        forEachCell(tunnelCosts.bounds(), [this](QPoint cell) {
            if (m_visits.groups[cell] >= 0)
                m_visits.costs[cell] = 0;
        });
        qint64 settled = 0;
        const auto settle = [&](QPoint cell) {
            if (settled++ % 4096 == 0)
                progress(double(settled) / double(m_visits.costs.values().size()));
            spreadFrom(cell);
        };
        forEachCell(tunnelCosts.bounds(), [&](QPoint cell) {
            if (m_visits.costs[cell] == 0)
                settle(cell);
        });
        m_search.run([&](QPoint cell, const TunnelVisit&) {
            settle(cell);
            return true;
        });
    }

    int groupOf(QPoint cell) const { return m_visits.groups[cell]; }

    /// Returns the cheapest crossing for each pair of neighbouring groups, sorted by cost.
    std::vector<BorderCrossing> crossings() const
    {
        std::map<std::pair<int, int>, BorderCrossing> best;
        forEachCell(m_visits.groups.bounds(), [&](QPoint here) {
            if (m_visits.groups[here] < 0)
                return;
            for (const int step : {1, 2}) {
                const auto [there, spansCost] = landing(here, step);
                const int other = m_visits.groups.valueOr(there, -1);
                if (other < 0 || other == m_visits.groups[here])
                    continue;
                const BorderCrossing crossing{m_visits.costs[here] + spansCost +
                                                  m_visits.costs[there] + bendCost(here, step) +
                                                  bendCost(there, (step + 2) % 4),
                                              here, there, step};
                BorderCrossing& known =
                    best.try_emplace(std::minmax(m_visits.groups[here], other), crossing)
                        .first->second;
                if (crossing.cost < known.cost)
                    known = crossing;
            }
        });
        std::vector<BorderCrossing> sorted;
        sorted.reserve(best.size());
        for (const auto& [groups, crossing] : best)
            sorted.push_back(crossing);
        std::ranges::stable_sort(sorted, {}, &BorderCrossing::cost);
        return sorted;
    }

    std::vector<QPoint> pathThrough(const BorderCrossing& crossing) const
    {
        std::vector<QPoint> cells;
        const auto leave = [&](QPoint cell, QPoint direction) {
            do {
                cells.push_back(cell);
                cell += direction;
            } while (m_tunnelCosts[cell].bend == TunnelCost::Bend::Never);
            return cell;
        };
        const auto traceBack = [&](QPoint cell) {
            while (m_visits.steps[cell] >= 0)
                cell = leave(cell, -sideSteps[m_visits.steps[cell]]);
            cells.push_back(cell);
        };
        traceBack(crossing.here);
        std::ranges::reverse(cells);
        cells.pop_back();
        traceBack(leave(crossing.here, sideSteps[crossing.step]));
        return cells;
    }

private:
    /// Returns the next cell in direction `step` after any spans, and the cost of those spans. If
    /// the spans cannot be crossed, the returned cell is a span or is outside the raster.
    std::pair<QPoint, int> landing(QPoint from, int step) const
    {
        QPoint cell = from + sideSteps[step];
        int cost = 0;
        for (int spanned = 0; spanned < m_longestSpan; ++spanned, cell += sideSteps[step]) {
            const TunnelCost span = m_tunnelCosts.valueOr(cell, {});
            if (span.bend != TunnelCost::Bend::Never || span.cost == 0)
                break;
            cost += span.cost;
        }
        return {cell, cost};
    }

    int bendCost(QPoint cell, int step) const
    {
        const bool bends = m_visits.steps[cell] >= 0 && m_visits.steps[cell] != step;
        return bends && m_tunnelCosts[cell].bend == TunnelCost::Bend::Costly
                   ? m_tunnelCosts[cell].cost
                   : 0;
    }

    void spreadFrom(QPoint cell)
    {
        for (int step = 0; step < 4; ++step) {
            const auto [next, spansCost] = landing(cell, step);
            if (m_visits.costs.valueOr(next, 0) == 0 || m_tunnelCosts[next].cost == 0 ||
                m_tunnelCosts[next].bend == TunnelCost::Bend::Never)
                continue;
            const int cost =
                m_visits.costs[cell] + spansCost + m_tunnelCosts[next].cost + bendCost(cell, step);
            m_search.offer(next, {cost, m_visits.groups[cell], step});
        }
    }

    const Raster<TunnelCost>& m_tunnelCosts;
    int m_longestSpan;
    DenseVisits m_visits;
    TunnelSearch<DenseVisits> m_search{m_visits};
};

} // namespace

Network cheapestLinks(const Raster<TunnelCost>& tunnelCosts, Raster<int> groups, int groupCount,
                      const LinkRules& rules, const std::function<void(double)>& progress)
{
    Network network{{}, std::vector<int>(groupCount)};
    if (groupCount < 2)
        return network;
    const NearestGroups nearestGroups(tunnelCosts, std::move(groups), rules.maxSpan, progress);
    const std::vector<BorderCrossing> crossings = nearestGroups.crossings();

    // A crossing's weight is its rank, so the result does not depend on how Boost breaks ties.
    using Graph =
        boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                              boost::property<boost::edge_weight_t, int>>;
    Graph graph(groupCount);
    for (int rank = 0; const BorderCrossing& crossing : crossings)
        boost::add_edge(nearestGroups.groupOf(crossing.here), nearestGroups.groupOf(crossing.there),
                        rank++, graph);
    std::vector<Graph::edge_descriptor> tree;
    boost::kruskal_minimum_spanning_tree(graph, std::back_inserter(tree));
    std::vector<boost::default_color_type> colours(groupCount);
    boost::connected_components(graph, network.parts.data(), boost::color_map(colours.data()));

    std::vector<bool> isNeeded(crossings.size());
    for (const Graph::edge_descriptor& edge : tree)
        isNeeded[boost::get(boost::edge_weight, graph, edge)] = true;
    qint64 loopsLeft = rules.loops.of(std::ssize(crossings) - std::ssize(tree));
    for (std::size_t rank = 0; rank < crossings.size(); ++rank) {
        if (isNeeded[rank] || loopsLeft-- > 0)
            network.links.push_back({nearestGroups.pathThrough(crossings[rank]), !isNeeded[rank]});
    }
    return network;
}

Network linkRegions(const Raster<TunnelCost>& tunnelCosts, const Raster<quint8>& mask,
                    const std::function<void(double)>& progress)
{
    const Regions regions(mask);
    return cheapestLinks(tunnelCosts, regions.numbers(), regions.count(), {}, progress);
}

} // namespace mapwright
