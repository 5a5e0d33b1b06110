#pragma once

#include "core/base/export.h"
#include "core/base/random.h"
#include "core/grid/raster.h"

#include <functional>

namespace mapwright {

/// What it takes to lead a tunnel or a road through a cell.
struct TunnelCost {
    enum class Bend : quint8 {
        Free,
        /// It doubles the cell's cost.
        Costly,
        /// The cell is a span, as of a bridge: a way neither turns nor ends on it.
        Never
    };

    /// 0 where no way may go.
    quint8 cost = 0;
    Bend bend = Bend::Free;
};

struct LinkRules {
    /// Of the neighbouring groups that need no link of their own, those that get one.
    Share loops{0};
    /// The most spans in a row.
    int longestSpan = 0;
};

struct Link {
    /// Side by side from a cell of one group to a cell of another, both included.
    std::vector<QPoint> cells;
    /// Whether cheaper links join its groups already.
    bool isLoop = false;
};

struct Network {
    /// Cheapest first.
    std::vector<Link> links;
    /// For each group, a number that it shares with all those that it is joined to.
    std::vector<int> parts;
};

/// Joins groups of cells as far as they can be joined, at the least total cost, and adds the
/// cheapest loops.
///
/// `groups` holds a number below `groupCount` for each cell of a group, and -1 elsewhere. It has
/// the bounds of `tunnelCosts`, and no group lies on a span. `progress` is told the share of work
/// done.
MAPWRIGHT_EXPORT Network cheapestLinks(const Raster<TunnelCost>& tunnelCosts, Raster<int> groups,
                                       int groupCount, const LinkRules& rules,
                                       const std::function<void(double)>& progress);

/// Calls cheapestLinks() with each region of `mask` as a group, and with no loops.
MAPWRIGHT_EXPORT Network linkRegions(const Raster<TunnelCost>& tunnelCosts,
                                     const Raster<quint8>& mask,
                                     const std::function<void(double)>& progress);

} // namespace mapwright
