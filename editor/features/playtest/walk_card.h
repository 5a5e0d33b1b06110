#pragma once

#include "core/play/live_play.h"

namespace mapwright {

/// Returns the lines under the heading of walk mode's card: the progress, and in side view the
/// keys.
QStringList walkCardLines(const LivePlay& play, std::optional<int> shortestRoute);

} // namespace mapwright
