#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Whether `old` holds anything that running a recipe cannot make again. Own terrains, entity
/// types, art and prefabs do not count if `replacement` has the same.
MAPWRIGHT_EXPORT bool replacingLosesHandWork(const Project& old, const Project& replacement);

} // namespace mapwright
