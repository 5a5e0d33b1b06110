#pragma once

#include "core/model/level.h"

namespace mapwright {

class ModelMerge;

/// The part of mergeMaps() that merges one level into `mine`. All three must use the same tileset
/// ids.
void mergeLevel(ModelMerge& merge, const Level& base, Level& mine, const Level& theirs);

} // namespace mapwright
