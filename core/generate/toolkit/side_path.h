#pragma once

#include "core/generate/toolkit/side_site.h"

#include <functional>

namespace mapwright {

/// What digPath() is to join.
struct SidePathEnds {
    /// Places where the character can stay.
    std::vector<QPoint> from;
    std::function<bool(QPoint place)> isEnd;
    /// A cell of rock costs about as much as three of ladder, and those as much as nine steps.
    int maxCost = std::numeric_limits<int>::max();
};

/// Makes the cheapest path within `window` that takes no jump, by digging and by adding platforms
/// and ladders. It may end in a straight fall. Whatever could be stood on still can. Returns false
/// if no cell has changed.
bool digPath(SideSite& site, const QRect& window, const SidePathEnds& ends);

} // namespace mapwright
