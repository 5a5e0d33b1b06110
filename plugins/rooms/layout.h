#pragma once

#include "catalogue.h"

namespace mapwright::rooms {

/// A placed room or corridor.
struct Piece {
    const Entry* entry = nullptr;
    const Pose* pose = nullptr;
    QPoint origin;
    /// The number of rooms entered on the way here, before any loop is opened.
    int depth = 0;

    bool isRoom() const { return entry->prefab->role != Prefab::Role::Corridor; }
    QRect bounds() const { return pose->outline.boundingRect().translated(origin); }
    QRegion outline() const { return pose->outline.translated(origin); }
};

/// A socket of a placed piece, in the map's coordinates.
struct Port {
    /// An index into Layout::pieces.
    int piece = 0;
    Socket socket;
    int failedTries = 0;
};

/// Two ports that face each other, and are opened into a doorway.
struct Join {
    Port from;
    Port to;
};

/// The result of an attempt at a port.
enum class Outcome {
    Kept,
    /// The piece overlapped something or extended beyond the map.
    NoSpace,
    /// No room has a socket with that tag and width that can face the port.
    NoMatch,
    /// The matching rooms may not be used, or have reached their maximum count.
    NoneLeft,
    /// A room here would be as deep as the farthest room.
    TooDeep,
};

struct GivenUp {
    Port port;
    Outcome reason = Outcome::NoSpace;
    /// The socket where the last attempt failed: the port, or the far end of a corridor.
    Socket failedSocket;
};

/// The geometry of a dungeon, without its cells.
struct Layout {
    /// The pieces in order of placement, so the main room is first.
    std::vector<Piece> pieces;
    std::vector<Join> joins;
    std::vector<Port> open;
    std::vector<GivenUp> givenUp;
    int roomCount = 0;
};

} // namespace mapwright::rooms
