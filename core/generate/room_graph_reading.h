#pragma once

#include "core/generate/toolkit/room_graph.h"
#include "core/model/legend.h"
#include "core/model/map_object.h"
#include <QVariantMap>

namespace mapwright {

/// Returns the graph that generated objects describe: the rooms that have a `node`, with their
/// connections, the locks and one-way passages on those, and the items, levers and named entities
/// in the rooms. It names no prefabs.
MAPWRIGHT_EXPORT RoomGraph roomGraphIn(const Legend& legend, const QList<MapObject>& objects);

/// Removes what a step with these parameters adds to any graph: its prize, its stairs, and the
/// items that the ways out of its first room need.
MAPWRIGHT_EXPORT void removeStepExtras(RoomGraph& graph, const QVariantMap& parameters);

} // namespace mapwright
