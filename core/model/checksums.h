#pragma once

#include "core/model/map_content.h"

namespace mapwright {

/// The two parts of checksumOf(), which is their sum.
quint64 checksumOfCells(const Grid<Cell>& cells);
quint64 checksumOfObjects(const QList<MapObject>& objects);

/// Returns the same as for a grid of these cells, but need not copy them.
quint64 checksumOfCells(const Raster<Cell>& cells);

} // namespace mapwright
