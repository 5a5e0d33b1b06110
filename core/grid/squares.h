#pragma once

#include "core/grid/raster.h"

namespace mapwright {

/// `bit` at the top left cell of each square of `side` cells that all have it, else 0.
Raster<quint8> squaresWithin(const Raster<quint8>& cells, quint8 bit, int side);

/// The reverse: 1 on all cells of the squares whose top left cells are not 0.
Raster<quint8> cellsOfSquares(Raster<quint8> corners, int side);

} // namespace mapwright
