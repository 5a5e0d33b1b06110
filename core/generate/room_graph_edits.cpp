#include "core/generate/room_graph_edits.h"

#include "core/base/error.h"
#include "core/base/file_io.h"
#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "core/model/items.h"
#include <utility>

namespace mapwright {

RoomGraph roomGraphOf(const Step& step)
{
    try {
        return parseRoomGraph(step.parameters.value("graph").toString());
    } catch (const Error&) {
        return {};
    }
}

RoomGraph withoutPositions(RoomGraph graph)
{
    for (RoomGraph::Room& room : graph.rooms)
        room.pos.reset();
    return graph;
}

QStringList itemsIn(const RoomGraph& graph)
{
    QStringList items;
    for (const RoomGraph::Room& room : graph.rooms)
        items += room.gives + room.toggles;
    for (const RoomGraph::Connection& connection : graph.connections) {
        items += connection.usesUp;
        for (const QString& need : connection.needs)
            items += itemOfNeed(need);
    }
    return items;
}

int addRoom(RoomGraph& graph, QPointF pos)
{
    if (graph.rooms.size() >= RoomGraph::maxRooms)
        throw Error(Tr::tr("A graph can have at most %1 rooms.").arg(RoomGraph::maxRooms));
    const auto nameOf = [](qsizetype number) { return Tr::tr("Room %1").arg(number); };
    qsizetype number = graph.rooms.size() + 1;
    while (graph.indexOf(nameOf(number)) >= 0)
        ++number;
    graph.rooms.append(
        {.name = nameOf(number),
         .role = graph.rooms.isEmpty() ? RoomGraph::Role::Start : RoomGraph::Role::None,
         .pos = pos});
    return int(graph.rooms.size()) - 1;
}

int connectRooms(RoomGraph& graph, int from, int to)
{
    if (from == to)
        throw Error(Tr::tr("A room cannot be connected to itself."));
    if (graph.connections.size() >= RoomGraph::maxConnections)
        throw Error(
            Tr::tr("A graph can have at most %1 connections.").arg(RoomGraph::maxConnections));
    graph.connections.append({.from = from, .to = to});
    return int(graph.connections.size()) - 1;
}

int splitConnection(RoomGraph& graph, int connection, QPointF pos)
{
    RoomGraph split = graph;
    const int room = addRoom(split, pos);
    const int nearHalf =
        connectRooms(split, std::exchange(split.connections[connection].from, room), room);
    split.connections[nearHalf].isOneWay = split.connections[connection].isOneWay;
    graph = split;
    return room;
}

void removeParts(RoomGraph& graph, const RoomGraphParts& parts)
{
    RoomGraph rest;
    QList<int> newIndexes;
    for (int index = 0; index < graph.rooms.size(); ++index) {
        newIndexes.append(parts.rooms.contains(index) ? -1 : int(rest.rooms.size()));
        if (newIndexes.last() >= 0)
            rest.rooms.append(graph.rooms[index]);
    }
    for (int index = 0; index < graph.connections.size(); ++index) {
        RoomGraph::Connection connection = graph.connections[index];
        connection.from = newIndexes[connection.from];
        connection.to = newIndexes[connection.to];
        if (connection.from >= 0 && connection.to >= 0 && !parts.connections.contains(index))
            rest.connections.append(connection);
    }
    graph = rest;
}

void renameRoom(RoomGraph& graph, int room, const QString& name)
{
    const QString plain = name.simplified();
    if (const int other = graph.indexOf(plain); plain.isEmpty() || (other >= 0 && other != room))
        throw Error(Tr::tr("Each room needs a name of its own."));
    graph.rooms[room].name = plain;
}

void setRoomRole(RoomGraph& graph, int room, RoomGraph::Role role)
{
    for (RoomGraph::Room& other : graph.rooms) {
        if (role == RoomGraph::Role::Start && other.role == role)
            other.role = RoomGraph::Role::None;
    }
    graph.rooms[room].role = role;
}

RoomGraph openRoomGraph(const QString& path)
{
    return aboutFile(path, [&] {
        RoomGraph graph = parseRoomGraph(readTextFile(path));
        if (graph.rooms.isEmpty())
            throw Error(Tr::tr("the graph has no rooms"));
        return graph;
    });
}

void saveRoomGraph(const RoomGraph& graph, const QString& path)
{
    aboutFile(path, [&] { writeFile(path, writeRoomGraph(graph).toUtf8() + '\n'); });
}

} // namespace mapwright
