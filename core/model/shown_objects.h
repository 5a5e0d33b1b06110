#pragma once

#include "core/model/legend.h"
#include "core/model/level.h"

#include <functional>

namespace mapwright {

struct ObjectQuery;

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
    /// Returns the shown objects that `wanted` accepts, in drawing order. Objects that the query
    /// does not find may be skipped. `wanted` is also called for hidden objects.
    QList<const MapObject*> matching(const ObjectQuery& query,
                                     const std::function<bool(const MapObject&)>& wanted) const;

    /// Returns true if this object from the layer's base is shown.
    bool isShown(const MapObject& generated) const;
    /// Returns the types whose generated entities are hidden, because one was placed by hand.
    const QSet<QString>& replacedTypes() const { return m_replacedTypes; }

private:
    void addPaintOf(const Legend& legend, const ObjectLayer& layer);
    bool isDeletedOrEdited(const QString& origin) const;

    const ObjectLayer& m_layer;
    const TerrainLayer* m_terrain;
    std::array<bool, 256> m_walkable;
    QSet<QString> m_deleted;
    /// The origins of the edited copies are in the layers' indexes, or else in the set.
    std::vector<std::shared_ptr<const PaintIndex>> m_indexes;
    QSet<QString> m_edited;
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
