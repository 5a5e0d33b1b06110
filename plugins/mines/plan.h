#pragma once

#include "core/base/random.h"

#include <QRect>
#include <vector>

namespace mapwright::mines {

/// A place of the grid that gets a room.
struct Slot {
    QRect cells;
    /// The number of rooms that the player enters to get here.
    int depth = 0;
    bool isOnWay = false;
    bool hasStart = false;
    bool hasExit = false;
    /// Where it is joined to another room.
    bool opensLeft = false;
    bool opensRight = false;
    bool opensUp = false;
    bool opensDown = false;
};

/// Returns the rooms in reading order. The way runs along each row of the grid and then drops to
/// the next. Side rooms carry on the row at either end. The grid is centred in `area`.
std::vector<Slot> planRooms(const QRect& area, QSize roomSize, Share sideRooms, Random& random);

} // namespace mapwright::mines
