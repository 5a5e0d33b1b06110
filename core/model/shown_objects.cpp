#include "core/model/shown_objects.h"

#include "core/base/limits.h"
#include "core/model/open_terrains.h"
#include "core/model/paint_index.h"

#include <QtMath>

namespace mapwright {

ShownObjects::ShownObjects(const Legend& legend, const Level& level, const ObjectLayer& layer)
    : m_layer(layer), m_terrain(level.content<TerrainLayer>(level.baseLayers.terrain)),
      m_walkable(openTerrains(legend, level.rules.movement)), m_deleted(layer.deleted),
      m_props(legend.propKeys())
{
    forEachLayer(level.layers, [&](const Layer& other) {
        if (const auto* objects = other.as<ObjectLayer>(); objects && !layer.base.list().isEmpty())
            addPaintOf(legend, *objects);
    });
}

void ShownObjects::addPaintOf(const Legend& legend, const ObjectLayer& layer)
{
    const auto addUnique = [this](const MapObject& entity) {
        if (entity.origin.isEmpty() || !m_layer.base.withOrigin(entity.origin))
            m_replacedTypes.insert(entity.type);
    };
    if (const PaintIndex* index = PaintIndex::of(layer)) {
        m_indexes.push_back(layer.index.shared);
        for (const EntityType& type : legend.entityTypes) {
            for (const MapObject* entity :
                 type.isUnique() ? index->entitiesOfType(type.key) : QList<const MapObject*>())
                addUnique(*entity);
        }
        return;
    }
    for (const MapObject& object : layer.paint) {
        if (!object.origin.isEmpty())
            m_edited.insert(object.origin);
        if (legend.isUnique(object.type))
            addUnique(object);
    }
}

bool ShownObjects::isDeletedOrEdited(const QString& origin) const
{
    return m_deleted.contains(origin) || m_edited.contains(origin) ||
           std::ranges::any_of(m_indexes,
                               [&](const auto& index) { return index->withOrigin(origin) >= 0; });
}

QList<const MapObject*> ShownObjects::all() const
{
    QList<const MapObject*> objects;
    for (const MapObject& object : m_layer.base.list()) {
        if (isShown(object))
            objects.append(&object);
    }
    for (const MapObject& object : m_layer.paint)
        objects.append(&object);
    return objects;
}

QList<const MapObject*> ShownObjects::within(const QRectF& area) const
{
    return matching({cellsAround(area)},
                    [&](const MapObject& object) { return touches(object.bounds(), area); });
}

QList<const MapObject*>
ShownObjects::matching(const ObjectQuery& query,
                       const std::function<bool(const MapObject&)>& wanted) const
{
    ObjectQuery generated = query;
    if (query.skipsGeneratedSprites)
        generated.kinds &= ~ObjectQuery::SmallSprites;
    std::vector<int> positions;
    m_layer.base.places().find(generated, positions);
    std::ranges::sort(positions);

    QList<const MapObject*> objects;
    for (const int position : positions) {
        if (const MapObject& object = m_layer.base.list()[position];
            wanted(object) && isShown(object))
            objects.append(&object);
    }
    for (const MapObject* object : paintNear(m_layer, query)) {
        if (wanted(*object))
            objects.append(object);
    }
    return objects;
}

bool ShownObjects::isShown(const MapObject& generated) const
{
    if (isDeletedOrEdited(generated.origin) || m_replacedTypes.contains(generated.type))
        return false;
    if (!generated.isSprite() || !m_terrain)
        return true;
    if (!generated.isEntity() || m_props.contains(generated.type)) {
        bool isRepainted = false;
        forEachCell(generated.cells() & m_terrain->base.bounds(), [&](QPoint cell) {
            // Painted floor is a way that the designer wants, even where the base has floor too.
            const Cell paint = m_terrain->paint.at(cell);
            isRepainted |=
                paint != Cell::untouched() && (paint != m_terrain->base.at(cell) ||
                                               (generated.isEntity() && m_walkable[paint.top()]));
        });
        return !isRepainted;
    }
    const Cell painted = m_terrain->paint.at(generated.cell());
    return painted == Cell::untouched() || m_walkable[painted.top()];
}

QRect cellsAround(const QRectF& area)
{
    const auto cellAt = [](double at) { return qFloor(qBound(-1.0, at, 1.0 + limits::levelSide)); };
    return {QPoint(cellAt(area.left()) - 1, cellAt(area.top()) - 1),
            QPoint(cellAt(area.right()), cellAt(area.bottom()))};
}

QList<const MapObject*> entitiesOf(const Legend& legend, const Level& level)
{
    QList<const MapObject*> entities;
    forEachLayer(level.layers, [&](const Layer& layer) {
        if (const auto* objects = layer.as<ObjectLayer>())
            entities += ShownObjects(legend, level, *objects).all();
    });
    entities.removeIf([](const MapObject* object) { return !object->isEntity(); });
    return entities;
}

} // namespace mapwright
