#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Returns the properties by which the level's objects seem to say where they lead: the one whose
/// values name other levels, and those that then name an object or a cell there. Empty if there are
/// none.
WarpProperties suggestWarps(const Project& project, const Level& level);

} // namespace mapwright
