#pragma once

#include "core/generate/toolkit/room_graph.h"
#include <QSizeF>

namespace mapwright {

/// Where the graph editor shows the rooms. Positions are Graphviz's: in points, with y upwards.

/// The size of the box that shows a room.
inline constexpr QSizeF roomBoxSize(112, 48);
/// The usual distance between connected rooms, along each axis.
inline constexpr QSizeF roomSpacing(190, 120);

/// Gives each room that has no position one near its neighbours and clear of the other rooms. The
/// other rooms stay, unless their positions are on a scale too small for their boxes. A position
/// that is absurdly far out counts as none.
MAPWRIGHT_EXPORT void placeRooms(RoomGraph& graph);
/// Returns the position nearest to `wanted` at which a box is clear of all placed rooms.
MAPWRIGHT_EXPORT QPointF freeRoomPosition(const RoomGraph& graph, QPointF wanted);
/// Returns the position on the editor's grid that is nearest to `pos`.
MAPWRIGHT_EXPORT QPointF snappedRoomPosition(QPointF pos);

} // namespace mapwright
