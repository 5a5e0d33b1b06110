#pragma once

#include "catalogue.h"

namespace mapwright::rooms {

/// A room or a corridor, in its place.
struct Piece {
    const Entry* entry = nullptr;
    const Pose* pose = nullptr;
    QPoint origin;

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

/// What came of trying a port.
enum class Outcome {
    Kept,
    /// It overlapped something, or left the map.
    NoSpace,
    /// No prefab has a socket of that tag and width which can face it.
    NoMatch,
    /// Those that have one may not be used, or not again.
    NoneLeft,
};

struct GivenUp {
    Port port;
    Outcome reason = Outcome::NoSpace;
    /// Where the last try failed: at the port, or at the far end of a corridor.
    Socket failedPrefab;
};

/// A dungeon as geometry, with nothing drawn.
struct Layout {
    /// In the order of placing, so the main room is first.
    std::vector<Piece> pieces;
    std::vector<Join> joins;
    std::vector<Port> open;
    std::vector<GivenUp> givenUp;
    int roomCount = 0;
};

} // namespace mapwright::rooms
