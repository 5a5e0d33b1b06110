#pragma once

#include "core/generate/generator.h"

namespace mapwright::connecting {

/// Fits the doors beside the cells that differ from `before` to their widened passages. A door
/// grows across a gap as wide as the character, and is removed from a wider one.
void fitDoors(Generation& generation, const Raster<Cell>& before);

} // namespace mapwright::connecting
