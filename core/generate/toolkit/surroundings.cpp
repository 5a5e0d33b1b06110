#include "core/generate/toolkit/surroundings.h"

#include "core/base/lookup.h"
#include "core/generate/toolkit/level_queries.h"
#include "core/grid/regions.h"
#include "core/model/items.h"
#include "core/movement/movement_model.h"

namespace mapwright {

namespace {

constexpr QLatin1StringView worldMarker("#world");
constexpr QLatin1StringView openingMarker("#opening");
constexpr QLatin1StringView givenElsewhereField("given");
constexpr QLatin1StringView neededElsewhereField("needed");

MapObject markerObject(const QString& type, const QRect& cells)
{
    return {.shape = MapObject::Shape::Rectangle,
            .type = type,
            .position = cells.topLeft(),
            .size = cells.size()};
}

} // namespace

Surroundings Surroundings::in(const QList<MapObject>& objects)
{
    Surroundings found;
    for (const MapObject& object : objects) {
        if (object.type == openingMarker)
            found.openings.append(object.cells());
        if (object.type != worldMarker)
            continue;
        const auto itemsOf = [&](const QString& name) {
            const Property* field = findBy(object.properties, &Property::name, name);
            return field ? splitItems(field->value.toString()) : QStringList();
        };
        found.isInWorld = true;
        found.givenElsewhere = itemsOf(givenElsewhereField);
        found.neededElsewhere = itemsOf(neededElsewhereField);
    }
    return found;
}

QList<MapObject> Surroundings::toObjects() const
{
    if (!isInWorld)
        return {};
    QList<MapObject> objects{markerObject(worldMarker, {0, 0, 1, 1})};
    objects.first().properties = {
        {givenElsewhereField, Property::Type::String, givenElsewhere.join(u',')},
        {neededElsewhereField, Property::Type::String, neededElsewhere.join(u',')}};
    for (const QRect& opening : openings)
        objects.append(markerObject(openingMarker, opening));
    return objects;
}

std::vector<QPoint> positionsAtOpenings(Generation& generation)
{
    const QList<QRect> openings = Surroundings::in(generation.objects()).openings;
    if (openings.isEmpty())
        return {};
    const Regions areas(generation.movementModel().centredPositions(walkableMask(generation)));
    const int largest = areas.largest();
    std::vector<QPoint> positions;
    for (const QRect& opening : largest < 0 ? QList<QRect>() : openings) {
        const auto distance = [&](QPoint at) { return (at - opening.center()).manhattanLength(); };
        QPoint nearest = areas.all()[largest].first;
        areas.forEachCellOf(
            largest, [&](QPoint at) { nearest = distance(at) < distance(nearest) ? at : nearest; });
        positions.push_back(nearest);
    }
    return positions;
}

std::optional<QPoint> wayInto(Generation& generation)
{
    for (const auto role : {EntityType::Role::Start, EntityType::Role::Stairs}) {
        if (const std::optional<QPoint> cell = cellWithRole(generation, role))
            return cell;
    }
    const std::vector<QPoint> positions = positionsAtOpenings(generation);
    return positions.empty() ? std::nullopt : std::optional(positions.front());
}

} // namespace mapwright
