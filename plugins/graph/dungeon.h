#pragma once

#include "catalogue.h"
#include "core/base/random.h"
#include "core/generate/toolkit/room_graph.h"
#include "roles.h"
#include <QVariantMap>

namespace mapwright::graph {

/// A graph with all that the step's parameters add to it.
struct Dungeon {
    /// `drawn` is the step's graph. If it is empty, a graph of `rooms` rooms is invented. See
    /// LockedAreas::reservedItems.
    static Dungeon of(const RoomGraph& drawn, int rooms, const QVariantMap& parameters,
                      const Legend& legend, const Catalogue& catalogue,
                      const QStringList& reservedItems, Random& random);

    /// Returns the task of laying it out, without the space.
    Task task(const Catalogue& catalogue, const QVariantMap& parameters, int width) const;

    bool holdsStart(int room) const { return hasStart && room == ends.first; }
    bool holdsExit(int room) const
    {
        return hasExit && (room == ends.last || graph.rooms[room].role == RoomGraph::Role::Exit);
    }

    RoomGraph graph;
    Ends ends;
    std::vector<int> depths;
    bool hasStart = true;
    bool hasExit = true;
    QStringList warnings;
};

} // namespace mapwright::graph
