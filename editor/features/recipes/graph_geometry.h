#pragma once

#include "core/generate/room_graph_edits.h"
#include <QPainterPath>
#include <QRectF>

namespace mapwright {

/// The shapes of a drawn graph. They are in scene coordinates, whose y points down.

/// Converts a room's position to the scene's coordinates, or back.
inline QPointF flippedGraphPoint(QPointF point)
{
    return {point.x(), 0 - point.y()};
}

QRectF boxOfRoom(const RoomGraph::Room& room);
QRectF boundsOfGraph(const RoomGraph& graph);
/// Returns the line of each connection, between the edges of its rooms. Connections that join the
/// same rooms are bent apart.
QList<QPainterPath> connectionLines(const RoomGraph& graph);
/// Returns the centre of the handle on that side of a room. `side` is one of sideSteps.
QPointF handleOfRoom(const RoomGraph::Room& room, QPoint side);

/// These return an index, or -1 if nothing is within `reach` of the point.
int roomAtPoint(const RoomGraph& graph, QPointF point, double reach = 0);
int connectionAtPoint(const RoomGraph& graph, QPointF point, double reach);
/// Returns the rooms that touch `area`, and the connections whose middles are in it.
RoomGraphParts graphPartsIn(const RoomGraph& graph, const QRectF& area);

} // namespace mapwright
