#pragma once

#include "plugins/common/distances.h"
#include "plugins/common/pace.h"

namespace mapwright::common {

/// What it takes to lead a way through a cell.
struct Going {
    /// 0 where no way can go.
    quint8 cost = 0;
    /// A way cannot turn or end here, as on a bridge.
    bool isSpan = false;
};

struct Link {
    /// From a cell of one group to a cell of another, both included.
    std::vector<QPoint> cells;
    /// Whether the other links join its groups already.
    bool isLoop = false;
};

struct Network {
    /// A minimum spanning forest, cheapest first, then the loops, cheapest first.
    std::vector<Link> links;
    /// For each group, a number that it shares with the groups that it is joined to.
    std::vector<int> parts;
};

struct LinkRules {
    /// The most span cells in a row.
    int longestSpan = 0;
    /// Of the neighbouring groups that need no link of their own, those that get one.
    Share loops{0};
};

/// Joins groups of cells at the least total cost. `groups` numbers them from 0, with `unreached`
/// elsewhere, and none may lie on a span. A step costs the sum of its two cells.
Network cheapestLinks(const Raster<Going>& going, Raster<int> groups, int groupCount,
                      const LinkRules& rules, Pace pace);

} // namespace mapwright::common
