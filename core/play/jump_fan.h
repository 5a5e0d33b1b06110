#pragma once

#include "core/movement/nav_grid.h"

#include <QPolygonF>

namespace mapwright {

/// Every jump and fall from one foothold, as if all doors were open.
struct JumpFan {
    struct Landing {
        QPoint position;
        /// The ExtraMoveBits of the moves that it takes.
        quint8 extraMoves = 0;
        /// A path of the character's middle that leads there, in cells.
        QPolygonF path;
    };

    QPoint from;
    /// One for each foothold, in reading order.
    QList<Landing> landings;
};

/// Returns the jumps from the foothold at or below a cell of a side-view level, or nothing if
/// there is none.
MAPWRIGHT_EXPORT std::optional<JumpFan> jumpsFrom(const NavGrid& grid, QPoint cell);

} // namespace mapwright
