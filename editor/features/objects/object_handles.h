#pragma once

#include "editor/features/objects/snapping.h"

namespace mapwright {

/// A grip on the selected objects.
struct Handle {
    enum class Kind { Point, Side, Rotation };

    Kind kind = Kind::Side;
    QPointF position;
    /// For a point of a polygon or a polyline.
    qsizetype index = 0;
    /// The sides that it moves: -1 for the left or top, 1 for the right or bottom.
    QPoint sides;

    /// Changes `objects` as dragging this from `from` to `to` does.
    void drag(Level& level, const QList<ObjectRef>& objects, QPointF from, QPointF to,
              const Snapping& snapping) const;
    QString label() const;
};

/// One object can be reshaped; any number can be rotated. `pixel` is a screen pixel's width.
QList<Handle> handlesOf(const Level& level, const QList<ObjectRef>& objects, double pixel);

} // namespace mapwright
