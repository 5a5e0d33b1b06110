#pragma once

#include "core/model/legend.h"
#include "core/model/level.h"

#include <functional>

namespace mapwright {

/// The objects of one layer as the designer and the game see them: the paint over the base.
///
/// A generated object is left out if it was deleted or has an edited copy, if it is a start and
/// the level has one placed by hand, or if it is an entity under paint that blocks.
/// The level must outlive this and stay unchanged.
class MAPWRIGHT_EXPORT ShownObjects {
public:
    ShownObjects(const Legend& legend, const Level& level, const ObjectLayer& layer);

    /// In drawing order.
    QList<const MapObject*> all() const;
    /// Those that touch `area`, given in cells.
    QList<const MapObject*> within(const QRectF& area) const;
    /// Those that `wanted` accepts, but for generated plain entities that are not on `cells`: see
    /// IndexedObjects. It is asked about hidden ones too.
    QList<const MapObject*> matching(const QRect& cells,
                                     const std::function<bool(const MapObject&)>& wanted) const;

    /// Whether one of the layer's base objects is among them.
    bool isShown(const MapObject& generated) const;

private:
    const ObjectLayer& m_layer;
    const TerrainLayer* m_terrain;
    std::array<bool, 256> m_walkable;
    QSet<QString> m_hidden;
    QSet<QString> m_replacedTypes;
};

/// The shown entities of all layers, hidden layers included.
MAPWRIGHT_EXPORT QList<const MapObject*> entitiesOf(const Legend& legend, const Level& level);

/// The cells that touch `area`, if only with an edge, as far as any level reaches.
MAPWRIGHT_EXPORT QRect cellsAround(const QRectF& area);

/// Like QRectF::intersects(), but also true for a rectangle with no area.
inline bool touches(const QRectF& a, const QRectF& b)
{
    return a.left() <= b.right() && b.left() <= a.right() && a.top() <= b.bottom() &&
           b.top() <= a.bottom();
}

} // namespace mapwright
