#include "editor/features/recipes/graph_geometry.h"

#include "core/generate/room_graph_arrangement.h"
#include <QHash>
#include <QLineF>
#include <QPainterPathStroker>
#include <algorithm>
#include <cmath>

namespace mapwright {

namespace {

/// Returns the point where the line from the box's centre to `target` leaves the box.
QPointF edgeOfBoxTowards(const QRectF& box, QPointF target)
{
    const QPointF way = target - box.center();
    const double scale =
        std::max(std::abs(way.x()) / box.width(), std::abs(way.y()) / box.height()) * 2;
    return box.center() + way / std::max(scale, 1.0);
}

QPainterPath lineBetweenBoxes(const QRectF& from, const QRectF& to, double bend)
{
    if (from == to) {
        QPainterPath loop(from.topRight() - QPointF(30, 0));
        loop.cubicTo(from.topRight() + QPointF(-20, -45), from.topRight() + QPointF(45, 10),
                     from.topRight() + QPointF(0, 20));
        return loop;
    }
    const QLineF straight(from.center(), to.center());
    const QPointF control = straight.center() + QLineF::fromPolar(bend, straight.angle() + 90).p2();
    QPainterPath line(edgeOfBoxTowards(from, control));
    const QPointF end = edgeOfBoxTowards(to, control);
    if (bend == 0)
        line.lineTo(end);
    else
        line.quadTo(control, end);
    return line;
}

} // namespace

QRectF boxOfRoom(const RoomGraph::Room& room)
{
    QRectF box({}, roomBoxSize);
    box.moveCenter(flippedGraphPoint(room.pos.value_or(QPointF())));
    return box;
}

QRectF boundsOfGraph(const RoomGraph& graph)
{
    QRectF bounds;
    for (const RoomGraph::Room& room : graph.rooms)
        bounds |= boxOfRoom(room);
    return bounds;
}

QList<QPainterPath> connectionLines(const RoomGraph& graph)
{
    constexpr double spacing = 56;
    const auto endsOf = [](const RoomGraph::Connection& connection) {
        return QPoint(std::min(connection.from, connection.to),
                      std::max(connection.from, connection.to));
    };
    QHash<QPoint, int> totals;
    for (const RoomGraph::Connection& connection : graph.connections)
        ++totals[endsOf(connection)];
    QHash<QPoint, int> drawn;
    QList<QPainterPath> lines;
    for (const RoomGraph::Connection& connection : graph.connections) {
        const QPoint ends = endsOf(connection);
        const double bend = (drawn[ends]++ - (totals[ends] - 1) / 2.0) * spacing;
        lines.append(lineBetweenBoxes(boxOfRoom(graph.rooms[connection.from]),
                                      boxOfRoom(graph.rooms[connection.to]),
                                      connection.from < connection.to ? bend : -bend));
    }
    return lines;
}

QPointF handleOfRoom(const RoomGraph::Room& room, QPoint side)
{
    constexpr double gap = 9;
    const QRectF box = boxOfRoom(room);
    return box.center() +
           QPointF(side.x() * (box.width() / 2 + gap), side.y() * (box.height() / 2 + gap));
}

int roomAtPoint(const RoomGraph& graph, QPointF point, double reach)
{
    for (const double margin : {0.0, reach}) {
        for (auto room = int(graph.rooms.size()) - 1; room >= 0; --room) {
            if (boxOfRoom(graph.rooms[room])
                    .adjusted(-margin, -margin, margin, margin)
                    .contains(point))
                return room;
        }
    }
    return -1;
}

int connectionAtPoint(const RoomGraph& graph, QPointF point, double reach)
{
    QPainterPathStroker stroker;
    stroker.setWidth(2 * reach);
    const QList<QPainterPath> lines = connectionLines(graph);
    for (auto index = int(lines.size()) - 1; index >= 0; --index) {
        if (lines[index]
                .controlPointRect()
                .adjusted(-reach, -reach, reach, reach)
                .contains(point) &&
            stroker.createStroke(lines[index]).contains(point))
            return index;
    }
    return -1;
}

RoomGraphParts graphPartsIn(const RoomGraph& graph, const QRectF& area)
{
    RoomGraphParts parts;
    for (int room = 0; room < graph.rooms.size(); ++room) {
        if (area.intersects(boxOfRoom(graph.rooms[room])))
            parts.rooms.append(room);
    }
    const QList<QPainterPath> lines = connectionLines(graph);
    for (int index = 0; index < lines.size(); ++index) {
        if (area.contains(lines[index].pointAtPercent(0.5)))
            parts.connections.append(index);
    }
    return parts;
}

} // namespace mapwright
