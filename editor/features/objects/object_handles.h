#pragma once

#include "editor/ui/tools/snapping.h"

namespace mapwright {

/// A drag handle on the selected objects.
struct Handle {
    /// A FieldPoint is a point of one of the object's Point and Path properties.
    enum class Kind { Point, Side, Rotation, FieldPoint };

    Kind kind = Kind::Side;
    QPointF position;
    /// The index of the point, among those of a polygon or a polyline, or among those of all
    /// properties.
    qsizetype index = 0;
    /// The sides that it moves: -1 for the left or top, 1 for the right or bottom.
    QPoint sides;

    /// Changes `objects` for a drag of this handle from `from` to `to`.
    void drag(Level& level, const QList<ObjectRef>& objects, QPointF from, QPointF to,
              const Snapping& snapping) const;
    QString label() const;
};

/// Returns the handles for `objects`. A single object can be reshaped, and any number can be
/// rotated. `pixel` is the width of a screen pixel.
QList<Handle> handlesOf(const Level& level, const QList<ObjectRef>& objects, double pixel);

} // namespace mapwright
