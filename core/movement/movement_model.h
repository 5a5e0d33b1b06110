#pragma once

#include "core/grid/grid.h"
#include "core/grid/regions.h"
#include "core/model/movement.h"
#include "core/movement/body.h"

#include <QVarLengthArray>

#include <functional>
#include <memory>

namespace mapwright {

/// Where the character can be, as bits of a grid.
struct Positions {
    const Grid<quint8>& bits;
    /// The character can be on a position that has any of these bits.
    quint8 open = 0xff;
    /// The character must enter a position with any of these bits; it cannot move diagonally past
    /// it.
    quint8 solid = 0;

    bool isOpen(QPoint at) const { return (bits.at(at) & open) != 0; }
    bool canPass(QPoint at) const { return isOpen(at) && (bits.at(at) & solid) == 0; }
};

/// The character's movement over floor and walls, as directed moves. The checks, repair, walk mode
/// and generators all use this. Doors, keys and teleporters are added by NavGrid.
///
/// A model has no mutable state, and is safe to use on any thread.
class MAPWRIGHT_EXPORT MovementModel {
public:
    using Targets = QVarLengthArray<QPoint, 8>;
    using MoveVisitor = std::function<void(QPoint from, QPoint to)>;

    /// Returns the model for a level's rules. For side view it only describes the open space, as if
    /// there were no gravity; the moves are those of Flight.
    static std::shared_ptr<const MovementModel> of(const Movement& movement);

    MovementModel() = default;
    Q_DISABLE_COPY_MOVE(MovementModel)
    virtual ~MovementModel() = default;

    /// Returns the character's body, with its position on the top left cell.
    virtual Body body() const = 0;
    /// Returns true if the positions are exactly the floor cells, so they need not be computed.
    virtual bool standsOnAllFloor() const = 0;
    /// Returns true if every move can be taken back, so that only entities can trap the player.
    virtual bool isReversible() const { return false; }
    /// Returns `floor` at each position where the character can be, and 0 elsewhere. The floor is
    /// the cells with that bit. `cells` starts at the origin.
    virtual Raster<quint8> positionsOn(const Raster<quint8>& cells, quint8 floor) const = 0;
    /// Returns the positions that one move from `from` can reach, always in the same order.
    virtual Targets movesFrom(const Positions& positions, QPoint from) const = 0;

    /// Returns which floor cells count as connected, for finding regions and digging between them.
    virtual Connectivity floorConnectivity() const = 0;
    /// Returns the connectivity of a *zone*: an area in which the character can move from each
    /// position to every other. The checks work on whole zones, so they do not have to visit cells.
    virtual Connectivity zoneConnectivity() const = 0;
    /// Calls `visit` for each move that does not stay within one zone. `singles` are the open
    /// positions that belong to no zone. By default this looks at every position.
    virtual void forEachMoveBetweenZones(const Positions& positions, const Regions& zones,
                                         const QList<QPoint>& singles,
                                         const MoveVisitor& visit) const;

    /// Returns the minimum number of moves from any source to each non-zero position of `open`, or
    /// `unreached`.
    virtual Raster<int> distancesFrom(const std::vector<QPoint>& sources,
                                      const Raster<quint8>& open) const;

    /// Works like positionsOn(), but for a Body with its default anchor. `walkable` contains only 0
    /// and 1.
    Raster<quint8> centredPositions(Raster<quint8> walkable) const;
};

} // namespace mapwright
