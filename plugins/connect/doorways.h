#pragma once

#include "core/generate/generator.h"

namespace mapwright::connecting {

/// Fits doors to their widened passages, next to the cells that differ from `before`. A door is
/// extended across a gap as wide as the character, and is removed from a wider gap.
void fitDoors(Generation& generation, const Raster<Cell>& before);

} // namespace mapwright::connecting
