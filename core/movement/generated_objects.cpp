#include "core/movement/generated_objects.h"

#include "core/movement/entity_reader.h"
#include "core/movement/surface.h"

namespace mapwright {

namespace {

constexpr int bucketSide = 64;

bool isBystander(const NavGrid::Entity& entity, const MapObject& object)
{
    return entity.role == EntityType::Role::None && object.name.isEmpty() &&
           !entity.items.canBlock() && entity.items.toggles.isEmpty();
}

} // namespace

GeneratedObjects::GeneratedObjects(const Definitions& definitions, const Level& level)
    : m_bounds(level.bounds())
{
    const EntityReader reader(definitions, level);
    const BlockingObjects blocking(definitions, level);
    const auto sort = [&](const PlacedLayer& placed, const MapObject& object, ObjectPlace place) {
        if (const QRegion cells = blocking.cellsOf(placed, object); !cells.isEmpty())
            add({cells.boundingRect() | object.cells(), place, true});
        const std::optional<NavGrid::Entity> entity = reader.entityOf(placed, object);
        if (!entity)
            return;
        if (!isBystander(*entity, object) || !m_bounds.contains(entity->cells.boundingRect())) {
            m_actors.push_back(place);
            return;
        }
        add({entity->cells.boundingRect(), place});
        if (!entity->items.isEmpty())
            m_givers.push_back(place);
        for (const QString& item : entity->items.gives)
            m_itemsGiven.insert(item);
    };
    for (int layer = 0; const PlacedLayer& placed : level.placedLayers()) {
        if (const auto* objects = placed.layer->as<ObjectLayer>()) {
            for (int position = 0; const MapObject& object : objects->base.list())
                sort(placed, object, {layer, position++});
        }
        ++layer;
    }
    for (std::vector<Entry>& bucket : m_buckets)
        bucket.shrink_to_fit();
}

QRect GeneratedObjects::bucketsOver(const QRect& cells) const
{
    const QRect inside = cells & m_bounds;
    return inside.isEmpty()
               ? QRect()
               : QRect(QPoint(inside.left() / bucketSide, inside.top() / bucketSide),
                       QPoint(inside.right() / bucketSide, inside.bottom() / bucketSide));
}

void GeneratedObjects::add(const Entry& entry)
{
    forEachCell(bucketsOver(entry.cells),
                [&](QPoint bucket) { m_buckets[bucket].push_back(entry); });
}

void GeneratedObjects::forEachOn(const QRect& cells,
                                 const std::function<void(const Entry&)>& visit) const
{
    forEachCell(bucketsOver(cells), [&](QPoint bucket) {
        const auto entries = m_buckets.constFind(bucket);
        if (entries == m_buckets.cend())
            return;
        for (const Entry& entry : *entries) {
            if (entry.cells.intersects(cells))
                visit(entry);
        }
    });
}

} // namespace mapwright
