#pragma once

#include "core/analysis/check.h"

namespace mapwright {

/// Footholds side by side that are alike.
struct FootholdRun {
    /// A trapped player gets there, but never again to an exit.
    enum Status { Reached, OutOfReach, Trapped };

    QRect positions;
    Status status = OutOfReach;
};

/// Returns all positions where the character can stand, climb or float, in reading order. The
/// report must have the navigation grid of a side-view level.
MAPWRIGHT_EXPORT std::vector<FootholdRun> footholdsOf(const Report& report,
                                                      const StopToken& stop = {});

MAPWRIGHT_EXPORT qint64 countOf(const std::vector<FootholdRun>& runs, FootholdRun::Status status);

} // namespace mapwright
