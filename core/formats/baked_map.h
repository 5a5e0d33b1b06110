#pragma once

#include "core/formats/baked_level.h"

namespace mapwright {

/// Returns `source` with the baked layers and properties, at the size of the largest tile grid. It
/// draws the same picture.
Level mapOfBaked(const Level& source, const BakedLevel& baked);

} // namespace mapwright
