#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Returns true if `old` contains anything that running a recipe cannot recreate. Custom terrains,
/// entity types, art and prefabs are ignored if `replacement` has the same ones.
MAPWRIGHT_EXPORT bool replacingLosesHandWork(const Project& old, const Project& replacement);

} // namespace mapwright
