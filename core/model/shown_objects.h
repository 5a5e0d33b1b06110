#pragma once

#include "core/model/legend.h"
#include "core/model/level.h"

#include <functional>

namespace mapwright {

/// The objects of one layer as the designer and the game see them: the paint over the base.
///
/// A generated object is omitted if it was deleted or has an edited copy, if it is a start and the
/// level has one placed by hand, if it is an entity under paint that blocks, or if it is a prop or
/// a tile on a repainted cell. The level must outlive this object and must not change.
class MAPWRIGHT_EXPORT ShownObjects {
public:
    ShownObjects(const Legend& legend, const Level& level, const ObjectLayer& layer);

    /// Returns all shown objects in drawing order.
    QList<const MapObject*> all() const;
    /// Returns the shown objects that touch `area`, which is in cells.
    QList<const MapObject*> within(const QRectF& area) const;
    /// Returns the shown objects that `wanted` accepts. Skips small generated sprites outside
    /// `cells`: see IndexedObjects. `wanted` is also called for hidden objects.
    QList<const MapObject*> matching(const QRect& cells,
                                     const std::function<bool(const MapObject&)>& wanted) const;

    /// Returns true if this object from the layer's base is shown.
    bool isShown(const MapObject& generated) const;

private:
    const ObjectLayer& m_layer;
    const TerrainLayer* m_terrain;
    std::array<bool, 256> m_walkable;
    QSet<QString> m_hidden;
    QSet<QString> m_replacedTypes;
    QSet<QString> m_props;
};

/// Returns the shown entities of all layers, including hidden layers.
MAPWRIGHT_EXPORT QList<const MapObject*> entitiesOf(const Legend& legend, const Level& level);

/// Returns the cells that touch `area`, even if only at an edge, clamped to the maximum level size.
MAPWRIGHT_EXPORT QRect cellsAround(const QRectF& area);

/// Works like QRectF::intersects(), but can also return true for a rectangle with no area.
inline bool touches(const QRectF& a, const QRectF& b)
{
    return a.left() <= b.right() && b.left() <= a.right() && a.top() <= b.bottom() &&
           b.top() <= a.bottom();
}

} // namespace mapwright
