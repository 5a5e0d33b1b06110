#pragma once

#include "core/grid/grid.h"
#include "core/model/cell.h"
#include "core/model/map_object.h"

#include <QRegion>

namespace mapwright {

/// Annotations that are drawn over the cells of a frame.
struct FrameMarks {
    struct Arrow {
        QRect cells;
        QPoint direction;
    };

    QList<Arrow> arrows;
    /// The outlines of attempted placements that were kept or discarded.
    QRegion kept;
    QRegion discarded;
};

/// The objects of a frame. They are stored in blocks, and equal blocks are shared between frames.
class MAPWRIGHT_EXPORT FrameObjects {
public:
    FrameObjects() = default;
    FrameObjects(const QList<MapObject>& objects, const FrameObjects& previous);

    QList<MapObject> toList() const;
    bool equals(const QList<MapObject>& objects) const;

private:
    QList<QList<MapObject>> m_blocks;
};

/// A snapshot taken during generation. Frames share the memory of equal chunks.
struct Frame {
    QString caption;
    Grid<Cell> cells;
    FrameObjects objects;
    FrameMarks marks;
    /// The index of the recipe step that made the frame. Active retouches are numbered after the
    /// last step.
    int stage = 0;
};

} // namespace mapwright
