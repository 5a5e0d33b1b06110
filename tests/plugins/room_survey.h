#pragma once

#include "core/generate/toolkit/room_graph.h"
#include "tests/plugins/trial.h"

namespace mapwright::test {

/// Returns the text of an object's own property.
QString propertyText(const MapObject& object, const QString& name);
/// Returns the object of the room with that name in the graph, or an empty object.
MapObject roomNamed(const Base& base, const QString& node);
/// Returns the entities in that room, without props.
QList<MapObject> entitiesIn(const Legend& legend, const Base& base, const QString& node);

/// Finds the ways between the rooms by a flood fill of the cells, with diagonal steps, and returns
/// a sorted line for each. A line has the two rooms, `>` if it is one-way, and what locks it. A
/// passage that joins more than two rooms has all their names.
QStringList waysInCells(const Legend& legend, const Base& base);
/// Returns the same lines for a graph.
QStringList waysInGraph(const RoomGraph& graph);
/// Returns the same lines, without directions and locks, from the rooms' properties.
QStringList waysInProperties(const Base& base);

/// Returns a `graph` step with these parameters, in a level that has grown to fit.
Trial graphTrial(const QVariantMap& parameters, const Movement& movement = {});

} // namespace mapwright::test
