#pragma once

#include "core/model/legend.h"
#include "core/model/projection.h"

#include <QPainterPath>

namespace mapwright {

/// Where one layer's objects appear, in the coordinates of an object's `position`. That is not
/// where they are stored if the layer has an offset, or if the level is isometric and they stand
/// upright.
class MAPWRIGHT_EXPORT ObjectView {
public:
    /// The level must outlive it.
    ObjectView(const Level& level, int layerId);

    /// The layer's offset.
    QPointF shift() const;
    /// From the object's own coordinates.
    QTransform transform(const MapObject& object) const;
    QPointF centre(const MapObject& object) const;
    /// A point's has no extent.
    QPainterPath outline(const MapObject& object) const;
    /// The shown objects that may appear in `area`, in drawing order.
    QList<const MapObject*> around(const Legend& legend, const QRectF& area) const;
    /// The same without plain entities, which have no outline or label. See IndexedObjects.
    QList<const MapObject*> markedAround(const Legend& legend, const QRectF& area) const;

private:
    bool mayAppearIn(const QRectF& area, const MapObject& object) const;

    const Level& m_level;
    PlacedLayer m_placed;
    Projection m_projection;
    QTransform m_fromPixels;
    /// Everything appears where it is stored.
    bool m_isPlain;
};

} // namespace mapwright
