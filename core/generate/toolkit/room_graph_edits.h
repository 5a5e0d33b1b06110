#pragma once

#include "core/generate/toolkit/room_graph.h"
#include "core/model/recipe.h"

namespace mapwright {

/// Returns the graph in the step's parameter `graph`. It is empty if there is none, or if it cannot
/// be read.
MAPWRIGHT_EXPORT RoomGraph roomGraphOf(const Step& step);

} // namespace mapwright
