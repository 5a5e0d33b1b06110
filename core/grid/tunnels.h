#pragma once

#include "core/base/export.h"
#include "core/base/random.h"
#include "core/grid/raster.h"

#include <functional>

namespace mapwright {

/// The cost of building a tunnel or a road through a cell.
struct TunnelCost {
    enum class Bend : quint8 {
        Free,
        /// A bend doubles the cell's cost.
        Costly,
        /// The cell is a span, such as part of a bridge: a path cannot turn or end on it.
        Never
    };

    /// The cost of the cell, or 0 if no path may cross it.
    quint8 cost = 0;
    Bend bend = Bend::Free;
};

struct LinkRules {
    /// The percentage of the unneeded links between neighbouring groups that are added as loops.
    Share loops{0};
    /// The maximum number of consecutive spans.
    int maxSpan = 0;
};

struct Link {
    /// A path of adjacent cells from a cell of one group to a cell of another, including both ends.
    std::vector<QPoint> cells;
    /// True if cheaper links already connect the two groups.
    bool isLoop = false;
};

struct Network {
    /// The links, cheapest first.
    std::vector<Link> links;
    /// For each group, the number of its connected component.
    std::vector<int> parts;
};

/// Returns the links that connect as many groups of cells as possible at the minimum total cost,
/// plus the cheapest loops.
///
/// `groups` holds a number below `groupCount` for each cell of a group, and -1 elsewhere. It must
/// have the bounds of `tunnelCosts`, and no group may be on a span. `progress` receives the
/// fraction of the work that is done.
MAPWRIGHT_EXPORT Network cheapestLinks(const Raster<TunnelCost>& tunnelCosts, Raster<int> groups,
                                       int groupCount, const LinkRules& rules,
                                       const std::function<void(double)>& progress);

/// Calls cheapestLinks() with each region of `mask` as a group, and with no loops.
MAPWRIGHT_EXPORT Network linkRegions(const Raster<TunnelCost>& tunnelCosts,
                                     const Raster<quint8>& mask,
                                     const std::function<void(double)>& progress);

} // namespace mapwright
