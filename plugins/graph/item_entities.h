#pragma once

#include "core/generate/toolkit/room_graph.h"
#include "core/model/legend.h"

namespace mapwright::graph {

/// The properties of a door or a one-way passage that name the rooms on its two sides.
inline constexpr QLatin1StringView fromProperty("from");
inline constexpr QLatin1StringView toProperty("to");
/// Returns the text of an object's own property, or an empty string.
QString textOf(const MapObject& object, QLatin1StringView property);

/// Returns the room's items, levers and other entities, without places. Like the functions below,
/// it throws GenerationError if the legend has no type for one.
QList<MapObject> entitiesFor(const Legend& legend, const RoomGraph::Room& room);
MapObject lockFor(const Legend& legend, const RoomGraph::Connection& connection);
MapObject oneWayFor(const Legend& legend, QPoint direction);

} // namespace mapwright::graph
