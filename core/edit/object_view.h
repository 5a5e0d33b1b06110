#pragma once

#include "core/model/legend.h"
#include "core/model/object_places.h"
#include "core/model/projection.h"

#include <QPainterPath>

namespace mapwright {

/// The visible positions of one layer's objects, in the coordinates of MapObject::position. They
/// differ from the stored positions if the layer has an offset, or if the level is isometric and
/// the objects are drawn upright.
class MAPWRIGHT_EXPORT ObjectView {
public:
    /// The level must outlive the view.
    ObjectView(const Level& level, int layerId);

    /// Returns the layer's offset.
    QPointF shift() const;
    /// Returns the transform from the object's local coordinates to its visible position.
    QTransform transform(const MapObject& object) const;
    QPointF centre(const MapObject& object) const;
    /// Returns the visible outline. The outline of a point has zero size.
    QPainterPath outline(const MapObject& object) const;
    /// Returns the shown objects that may appear in `area`, in drawing order.
    QList<const MapObject*> around(const Legend& legend, const QRectF& area) const;
    /// Works like around(), but may omit sprites that have no outline or label.
    QList<const MapObject*> markedAround(const Legend& legend, const QRectF& area) const;

    /// Returns about as many as around() finds, in a fraction of its time.
    qsizetype countAround(const QRectF& area) const;

private:
    ObjectQuery queryFor(const QRectF& area) const;
    bool mayAppearIn(const QRectF& area, const MapObject& object) const;

    const Level& m_level;
    PlacedLayer m_placed;
    Projection m_projection;
    QTransform m_fromPixels;
    /// True if visible and stored positions are equal.
    bool m_isPlain;
};

} // namespace mapwright
