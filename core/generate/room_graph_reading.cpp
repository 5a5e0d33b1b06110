#include "core/generate/room_graph_reading.h"

#include "core/base/lookup.h"
#include "core/base/text_list.h"
#include "core/generate/toolkit/level_queries.h"
#include "core/model/prefab.h"
#include <algorithm>
#include <utility>

namespace mapwright {

namespace {

QString propertyTextOf(const MapObject& object, const QString& name)
{
    const Property* found = findBy(object.properties, &Property::name, name);
    return found ? found->value.toString() : QString();
}

/// Returns the index of the smallest room around the entity, or -1.
int roomAroundEntity(const QList<MapObject>& rooms, const MapObject& entity)
{
    int found = -1;
    const auto areaOf = [&](int room) {
        return rooms[room].size.width() * rooms[room].size.height();
    };
    for (int room = 0; room < rooms.size(); ++room) {
        if (rooms[room].cells().contains(entity.cell()) &&
            (found < 0 || areaOf(room) < areaOf(found)))
            found = room;
    }
    return found;
}

void addEntityToRoom(RoomGraph::Room& room, const EntityType& type, const MapObject& entity)
{
    if (type.role == EntityType::Role::Key)
        room.gives += type.itemRules(entity.properties).gives;
    else if (type.role == EntityType::Role::Lever)
        room.toggles += type.itemRules(entity.properties).toggles;
    else if (!entity.name.isEmpty())
        room.entities.append({type.key, entity.name});
}

void addGateToConnection(RoomGraph& graph, const EntityType& type, const MapObject& gate)
{
    const int from = graph.indexOf(propertyTextOf(gate, "from"));
    const int to = graph.indexOf(propertyTextOf(gate, "to"));
    const bool isArrow = type.role == EntityType::Role::OneWay;
    const auto way =
        std::ranges::find_if(graph.connections, [&](const RoomGraph::Connection& each) {
            return std::minmax(each.from, each.to) == std::minmax(from, to) &&
                   !(isArrow ? each.isOneWay : each.isLocked());
        });
    if (way == graph.connections.end())
        return;
    if (isArrow) {
        *way = {from, to, true, way->needs, way->usesUp};
    } else {
        way->needs = type.itemRules(gate.properties).needs;
        way->usesUp = type.itemRules(gate.properties).usesUp;
    }
}

} // namespace

RoomGraph roomGraphIn(const Legend& legend, const QList<MapObject>& objects)
{
    RoomGraph graph;
    QList<MapObject> rooms;
    for (const MapObject& object : objects) {
        const QString node =
            object.type == roomObjectType ? propertyTextOf(object, roomNodeProperty) : QString();
        if (node.isEmpty() || graph.indexOf(node) >= 0)
            continue;
        rooms.append(object);
        RoomGraph::Room& room = graph.rooms.emplace_back(RoomGraph::Room{.name = node});
        if (propertyTextOf(object, "depth") == "0")
            room.role = RoomGraph::Role::Start;
        else if (isFarthestRoom(object))
            room.role = RoomGraph::Role::Exit;
    }
    for (int room = 0; room < rooms.size(); ++room) {
        for (const QString& node :
             splitList(propertyTextOf(rooms[room], roomConnectionsProperty))) {
            if (const int other = graph.indexOf(node); other > room)
                graph.connections.append({.from = room, .to = other});
        }
    }
    for (const MapObject& object : objects) {
        const EntityType* type = object.isEntity() ? legend.entityType(object.type) : nullptr;
        if (type && !propertyTextOf(object, "from").isEmpty())
            addGateToConnection(graph, *type, object);
        else if (const int room = type ? roomAroundEntity(rooms, object) : -1; room >= 0)
            addEntityToRoom(graph.rooms[room], *type, object);
    }
    return graph;
}

void removeStepExtras(RoomGraph& graph, const QVariantMap& parameters)
{
    const auto text = [&](const char* key) { return parameters.value(key).toString(); };
    for (RoomGraph::Room& room : graph.rooms) {
        if (room.role == RoomGraph::Role::None)
            continue;
        const bool isLast = room.role == RoomGraph::Role::Exit;
        room.entities.removeOne(
            RoomGraph::Entity{"stairs", text(isLast ? "last_stairs" : "first_stairs")});
        for (const QString& item : isLast ? splitItems(text("prize")) : QStringList())
            room.gives.removeOne(item);
    }
    const auto isFirst = [&](int room) { return graph.rooms[room].role == RoomGraph::Role::Start; };
    for (RoomGraph::Connection& way : graph.connections) {
        if (!isFirst(way.from) && (!isFirst(way.to) || way.isOneWay))
            continue;
        for (const QString& item : splitItems(text("needs")))
            way.needs.removeOne(item);
    }
}

} // namespace mapwright
