#pragma once

#include "core/base/cancel.h"
#include "core/generate/generator_registry.h"
#include "core/generate/toolkit/room_graph.h"
#include "core/model/project.h"
#include <QHash>

namespace mapwright {

/// What a level's recipe gives with a graph that is being edited.
struct RoomGraphTrial {
    /// Unset if the recipe failed.
    std::optional<Level> level;
    /// The cells of the rooms, by their names in the graph.
    QHash<QString, QRect> rooms;
    /// The graph that the generated rooms form, which shows what a step has invented.
    RoomGraph graph;
    QString failure;
    /// The names of the rooms that are to blame for the failure.
    QStringList blamed;
};

/// Runs the recipe of `level`, which was `before`, and may grow as in sizeAfterChange(). Throws
/// only Cancelled.
MAPWRIGHT_EXPORT RoomGraphTrial tryRoomGraph(const Project& project, Level level,
                                             const Recipe& before,
                                             const GeneratorRegistry& generators,
                                             const StopToken& stop = {});

} // namespace mapwright
