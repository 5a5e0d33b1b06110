#pragma once

#include "core/base/random.h"

#include <span>

namespace mapwright::cave {

/// Returns the generator as it is after `count` numbers.
Random skipped(Random random, int count);

/// Fills the words with a bit for each cell. Each random number serves four cells, lowest bits
/// first, and a cell is wall if its 16 bits are below `threshold`.
void rollWalls(Random random, quint64 threshold, std::span<quint64> words);

} // namespace mapwright::cave
