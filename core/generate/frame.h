#pragma once

#include "core/grid/grid.h"
#include "core/model/cell.h"
#include "core/model/map_object.h"

#include <QRegion>

namespace mapwright {

/// What a frame draws over its cells to explain itself.
struct FrameMarks {
    struct Arrow {
        QRect cells;
        QPoint direction;
    };

    QList<Arrow> arrows;
    /// The outline of something that was tried, and how that went.
    QRegion kept;
    QRegion discarded;
};

/// One state on the way to a base. Frames share the chunks that they have in common.
struct Frame {
    QString caption;
    Grid<Cell> cells;
    QList<MapObject> objects;
    FrameMarks marks;
    /// Which of the recipe's steps it belongs to. The active retouches count on from the last step.
    int stage = 0;
};

} // namespace mapwright
