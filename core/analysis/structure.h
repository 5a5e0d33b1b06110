#pragma once

#include "core/base/cancel.h"
#include "core/grid/regions.h"
#include "core/movement/nav_grid.h"

#include <QLine>

/// Analysis of the shape of the space where the character fits. Entities are ignored.
namespace mapwright {

/// Returns the positions with exactly one neighbour.
MAPWRIGHT_EXPORT std::vector<QPoint> deadEnds(const NavGrid& navGrid, const StopToken& stop = {});

/// Returns the positions that would split their area if they were blocked.
MAPWRIGHT_EXPORT std::vector<QPoint> chokePoints(const NavGrid& navGrid,
                                                 const StopToken& stop = {});

/// Returns the number of separate obstacles that the character can walk completely around.
MAPWRIGHT_EXPORT int loopCount(const NavGrid& navGrid);

/// Returns the rooms. A room is a connected area in which each cell is part of a floor square that
/// is two cells wider than the character. All other floor is passage.
MAPWRIGHT_EXPORT Regions findRooms(const NavGrid& navGrid);

struct RoomAdjacency {
    Regions rooms;
    /// A cell in the middle of each room.
    QList<QPoint> centres;
    /// Lines from a room's centre to a cell of each passage that connects it to other rooms.
    QList<QLine> links;
};

MAPWRIGHT_EXPORT RoomAdjacency roomGraph(const NavGrid& navGrid, const StopToken& stop = {});

} // namespace mapwright
