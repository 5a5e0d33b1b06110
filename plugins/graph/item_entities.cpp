#include "item_entities.h"

#include "core/base/lookup.h"
#include "core/grid/steps.h"
#include "graph_generator.h"
#include <algorithm>

namespace mapwright::graph {

namespace {

/// Returns an entity with exactly these rules: of a type that has them, or else of the standard
/// type `fallback`, with its own fields.
MapObject entityWithRules(const Legend& legend, EntityType::Role role, const ItemRules& rules,
                          QStringView fallback)
{
    for (const EntityType& type : legend.entityTypes) {
        if (type.role == role && type.itemRules() == rules)
            return MapObject::entity(type.key, {});
    }
    const EntityType* type = legend.standardEntityType(fallback);
    if (!type)
        throw GenerationError(
            GraphGenerator::tr(
                "the graph needs an entity type like \"%1\", and the project has none")
                .arg(fallback));
    MapObject entity = MapObject::entity(type->key, {});
    const ItemRules defaults = type->itemRules();
    for (const auto& [field, member] : {std::pair(ItemRules::givesField, &ItemRules::gives),
                                        std::pair(ItemRules::needsField, &ItemRules::needs),
                                        std::pair(ItemRules::usesUpField, &ItemRules::usesUp),
                                        std::pair(ItemRules::togglesField, &ItemRules::toggles)}) {
        if (rules.*member != defaults.*member)
            entity.properties.append({field, Property::Type::String, (rules.*member).join(u',')});
    }
    return entity;
}

} // namespace

QString textOf(const MapObject& object, QLatin1StringView property)
{
    const Property* found = findBy(object.properties, &Property::name, property);
    return found ? found->value.toString() : QString();
}

QList<MapObject> entitiesFor(const Legend& legend, const RoomGraph::Room& room)
{
    QList<MapObject> entities;
    for (const auto& [key, name] : room.entities) {
        const EntityType* type = legend.standardEntityType(key);
        if (!type)
            throw GenerationError(
                GraphGenerator::tr(
                    "the graph needs an entity type like \"%1\", and the project has none")
                    .arg(key));
        entities.emplace_back(legend.withTypeSize(MapObject::entity(type->key, {}))).name = name;
    }
    for (const QString& item : room.gives)
        entities.append(entityWithRules(legend, EntityType::Role::Key, {.gives = {item}}, u"item"));
    for (const QString& item : room.toggles)
        entities.append(
            entityWithRules(legend, EntityType::Role::Lever, {.toggles = {item}}, u"lever"));
    return entities;
}

MapObject lockFor(const Legend& legend, const RoomGraph::Connection& connection)
{
    const QString only = connection.needs.size() == 1 && connection.usesUp.isEmpty()
                             ? connection.needs.first()
                             : QString();
    const bool isGate = itemOfNeed(only).startsWith(ItemRules::leverItem);
    const QStringView gate =
        only.startsWith(ItemRules::negation) ? QStringView(u"open_gate") : QStringView(u"gate");
    return entityWithRules(legend, EntityType::Role::LockedDoor,
                           {.needs = connection.needs, .usesUp = connection.usesUp},
                           isGate ? gate : QStringView(u"barrier"));
}

MapObject oneWayFor(const Legend& legend, QPoint direction)
{
    for (const EntityType& type : legend.entityTypes) {
        if (type.role == EntityType::Role::OneWay && sideSteps[type.direction] == direction)
            return MapObject::entity(type.key, {});
    }
    throw GenerationError(GraphGenerator::tr("the graph has a one-way connection, and the project "
                                             "lacks a one-way passage for some direction"));
}

} // namespace mapwright::graph
