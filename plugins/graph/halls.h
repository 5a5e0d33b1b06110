#pragma once

#include "core/base/random.h"
#include "task.h"

namespace mapwright::graph {

/// Returns a layout of plain rooms, each stretched into a hall until all its corridors are
/// straight. It never fails for a connected planar graph, but ignores pins and the space: its top
/// left cell is at the origin. Each room is at least as large as its entry of `sizes`.
Layout layOutHalls(const Task& task, const std::vector<QSize>& sizes, Random& random);

QRect boundsOf(const Layout& layout);
/// Returns the layout of halls moved by `offset`, after x and y are swapped if `isTransposed`.
Layout movedHalls(Layout layout, bool isTransposed, QPoint offset, int width);

} // namespace mapwright::graph
