#pragma once

#include "core/analysis/route_legs.h"
#include "core/base/cancel.h"

namespace mapwright {

/// How much of the character's jump one jump of a route needs.
struct MAPWRIGHT_EXPORT JumpNeed {
    RouteLeg leg;
    /// The length and the height, in cells, of the weakest jump that still gets there. It may go by
    /// way of ledges and ladders nearby, so a mere shortcut needs little.
    QSize needed;
    /// Those of the character's jump. The height is the high jump's if the leg uses that.
    QSize full;

    double shareOfLength() const;
    double shareOfHeight() const;
    /// Returns the larger share, from 0 to 1.
    double share() const { return std::max(shareOfLength(), shareOfHeight()); }
    /// Returns how many cells shorter or lower the jump could be, in the direction that needs most.
    int cellsToSpare() const;
    bool isAtLimit() const { return share() >= 1; }
};

/// Measures the jumps among the legs that begin in one part of the world.
MAPWRIGHT_EXPORT QList<JumpNeed> jumpNeedsOf(const NavWorld& world, int part,
                                             const QList<RouteLeg>& legs,
                                             const StopToken& stop = {});

} // namespace mapwright
