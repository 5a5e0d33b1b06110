#pragma once

#include "core/base/random.h"
#include "core/generate/toolkit/room_graph.h"
#include "core/model/legend.h"

namespace mapwright::graph {

/// One locked connection, and what opens it.
struct Lock {
    enum class Kind { Key, SmallKey, Lever };

    Kind kind = Kind::Key;
    QString item;
};

struct Wishes {
    int rooms = 2;
    /// The chance of a further connection between two rooms that lie side by side.
    Share loops{0};
    int shortcuts = 0;
    /// There must be fewer of them than rooms.
    QList<Lock> locks;
};

/// Returns up to that many locks of each kind, with the legend's own keys. None needs an item that
/// is `reserved`, but for small keys.
QList<Lock> locksFor(const Legend& legend, int keys, int smallKeys, int levers,
                     const QStringList& reserved);

/// Returns a planar graph whose first room is the start, and whose last room is the exit. The
/// player must open every lock to get there, and cannot get stuck.
RoomGraph inventGraph(const Wishes& wishes, Random& random);

} // namespace mapwright::graph
