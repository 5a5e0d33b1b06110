#pragma once

#include "core/export.h"
#include "core/generate/random.h"
#include "core/model/raster.h"

#include <functional>

namespace mapwright {

/// What it takes to lead a tunnel through a cell.
struct Going {
    static constexpr int dearest = 127;

    /// 0 where no tunnel may go.
    quint8 cost : 7 = 0;
    /// A bend here costs extra, as on a bridge.
    quint8 keepsStraight : 1 = 0;
};

struct TunnelPlan {
    /// Each leads side by side from a cell of one group to a cell of another, both included.
    std::vector<std::vector<QPoint>> tunnels;
    /// For each group, a number that it shares with all those that it is joined to.
    std::vector<int> networks;
};

/// The cheapest tunnels that join the groups as far as they can be joined, and then a share of the
/// tunnels between neighbouring groups that were not needed, cheapest first.
///
/// `groups` holds a number below `groupCount` for each cell of a group, and -1 elsewhere. It has
/// the bounds of `going`. `progress` is told the share of the work done.
MAPWRIGHT_EXPORT TunnelPlan planTunnels(const Raster<Going>& going, Raster<int> groups,
                                        int groupCount, Share loops,
                                        const std::function<void(double)>& progress);

} // namespace mapwright
