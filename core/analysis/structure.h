#pragma once

#include "core/base/cancel.h"
#include "core/grid/regions.h"
#include "core/movement/nav_grid.h"

#include <QLine>

/// The shape of the space in which the character fits. Entities play no part in it.
namespace mapwright {

/// Positions with exactly one neighbour.
MAPWRIGHT_EXPORT std::vector<QPoint> deadEnds(const NavGrid& navGrid, const StopToken& stop = {});

/// Positions whose loss would split their area in two or more.
MAPWRIGHT_EXPORT std::vector<QPoint> chokePoints(const NavGrid& navGrid,
                                                 const StopToken& stop = {});

/// How many separate obstacles can be walked all the way around.
MAPWRIGHT_EXPORT int loopCount(const NavGrid& navGrid);

/// A room is a connected area of cells that each lie in a square of floor two cells wider than the
/// character. All other floor is passage.
MAPWRIGHT_EXPORT Regions findRooms(const NavGrid& navGrid);

struct RoomGraph {
    Regions rooms;
    /// A cell in the middle of each room.
    QList<QPoint> centres;
    /// From a room's centre to a cell of a passage that joins it to other rooms.
    QList<QLine> links;
};

MAPWRIGHT_EXPORT RoomGraph roomGraph(const NavGrid& navGrid, const StopToken& stop = {});

} // namespace mapwright
