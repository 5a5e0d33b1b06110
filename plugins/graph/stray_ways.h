#pragma once

#include "core/generate/toolkit/room_graph.h"
#include "locked_areas.h"

namespace mapwright::graph {

/// Surveys the cells of a layout that has been drawn. Returns a locked cell of each passage that
/// joins rooms in a way that the graph does not have.
QList<QPoint> findStrayWays(Generation& generation, const RoomGraph& graph, const Layout& layout,
                            const LockedAreas& locked);

} // namespace mapwright::graph
