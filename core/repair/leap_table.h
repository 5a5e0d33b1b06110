#pragma once

#include "core/movement/flight.h"

#include <unordered_map>

namespace mapwright {

/// Returns true if the character stands at a position, and neither climbs nor swims.
inline bool isDryGround(const SideTerrain& terrain, QPoint position)
{
    const quint8 holds = terrain.at(position) & SideTerrain::holds;
    return holds != 0 && (holds & (SideTerrain::Ladder | SideTerrain::Water)) == 0;
}

/// A place from which the character sets off in side view.
struct Perch {
    enum Kind : quint8 {
        /// A position of the level as it is.
        Position,
        /// The top of a cell that would be made a platform, or a part of a ladder.
        Platform,
        Ladder,
    };

    Kind kind = Position;
    QPoint at;

    bool operator==(const Perch&) const = default;
};

/// Where the character gets from each perch of a side-view level, to which platforms and ladders
/// may be added. Each perch is flown from only once: what is added later takes no move away.
class MAPWRIGHT_EXPORT LeapTable {
public:
    /// What the character's items allow.
    struct Permissions {
        quint8 extraMoves = 0xff;
        /// Needed if the terrain has Marked positions. A move that Stops is a teleporter's.
        Flight::PassageTest passage;
        std::function<std::optional<QPoint>(QPoint from, QPoint to)> landingAfter;
    };

    struct Leaps {
        /// The footholds that the character lands on, and the places that it is teleported to.
        std::vector<QPoint> landings;
        /// The Watched positions that it passes.
        std::vector<QPoint> passed;
        /// Rows of positions at which a platform would catch it.
        std::vector<QRect> falls;
    };

    /// `terrain` is that of `cells`, with any marks.
    LeapTable(Raster<SideKind> cells, SideTerrain terrain, const Movement& movement,
              Permissions permissions);
    Q_DISABLE_COPY_MOVE(LeapTable)
    ~LeapTable() = default;

    const Raster<SideKind>& cells() const { return m_cells; }
    const SideTerrain& terrain() const { return m_terrain; }
    /// Returns the positions at which the character would stand on a cell. They are empty if it has
    /// no room there.
    QRect positionsOn(QPoint cell) const;
    /// Returns true if a step between two neighbouring positions is allowed and leads nowhere else.
    bool mayStep(QPoint from, QPoint to) const;
    const Leaps& leapsFrom(Perch perch);
    /// Makes a cell a platform or a ladder.
    void build(Perch piece);

private:
    bool isMarked(QPoint position) const
    {
        return (m_terrain.at(position) & SideTerrain::Marked) != 0;
    }
    PoseRange sourceOf(Perch perch) const;
    void addFalls(const PoseRange& range, Leaps& leaps) const;
    void fly(const PoseRange& source, Leaps& leaps, std::vector<PoseRange>& pauses);

    Raster<SideKind> m_cells;
    SideTerrain m_terrain;
    JumpArcs m_arcs;
    Permissions m_permissions;
    /// The Marked positions that the current flight has entered.
    std::vector<QPoint> m_entered;
    Flight m_flight;
    std::unordered_map<qint64, Leaps> m_leaps;
};

} // namespace mapwright
