#pragma once

#include "core/grid/raster.h"

namespace mapwright {

/// Finds each `side` by `side` square whose cells all have `bit`. Returns `bit` at the top left
/// cells of these squares, and 0 elsewhere.
Raster<quint8> squaresWithin(const Raster<quint8>& cells, quint8 bit, int side);

/// Reverses squaresWithin(): returns 1 on all cells of each square whose top left cell is non-zero.
Raster<quint8> cellsOfSquares(Raster<quint8> corners, int side);

} // namespace mapwright
