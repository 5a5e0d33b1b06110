#pragma once

#include "core/grid/regions.h"
#include "core/model/movement.h"
#include "core/movement/body.h"

#include <QVarLengthArray>

#include <functional>
#include <memory>

namespace mapwright {

/// Where the character can be, as bits of a raster.
struct Positions {
    const Raster<quint8>& bits;
    /// The character can be on a position that has any of these bits.
    quint8 open = 0xff;
    /// It cannot move past a position with any of these without entering it.
    quint8 solid = 0;

    bool isOpen(QPoint at) const { return (bits.valueOr(at, 0) & open) != 0; }
    bool canPass(QPoint at) const { return isOpen(at) && (bits[at] & solid) == 0; }
};

/// How the character moves over floor and walls, as directed moves. The checks, repair, walk mode
/// and generators all use this. Doors, keys and teleporters are added by NavGrid.
///
/// A model has no state, and is safe on any thread.
class MAPWRIGHT_EXPORT MovementModel {
public:
    using Targets = QVarLengthArray<QPoint, 8>;
    using MoveVisitor = std::function<void(QPoint from, QPoint to)>;

    /// Returns the model for a level's rules.
    static std::shared_ptr<const MovementModel> of(const Movement& movement);

    MovementModel() = default;
    Q_DISABLE_COPY_MOVE(MovementModel)
    virtual ~MovementModel() = default;

    /// Returns the character's body, with its position on the top left cell.
    virtual Body body() const = 0;
    /// Returns whether the positions are exactly the floor cells, which saves computing them.
    virtual bool standsOnAllFloor() const = 0;
    /// Returns `floor` at each position where the character can be, and 0 elsewhere. The floor is
    /// the cells with that bit. `cells` starts at the origin.
    virtual Raster<quint8> positionsOn(const Raster<quint8>& cells, quint8 floor) const = 0;
    /// Returns where one move from `from` can end, always in the same order.
    virtual Targets movesFrom(const Positions& positions, QPoint from) const = 0;

    /// Returns which floor cells count as joined, for finding regions and digging between them.
    virtual Connectivity floorConnectivity() const = 0;
    /// Returns which positions form a *zone*: an area in which the character can get from each
    /// position to every other. The checks work on whole zones, and so need not visit cells.
    virtual Connectivity zoneConnectivity() const = 0;
    /// Calls `visit` for each move that does not stay within one zone. `singles` are the open
    /// positions that belong to no zone. By default this looks at every position.
    virtual void forEachMoveBetweenZones(const Positions& positions, const Regions& zones,
                                         const QList<QPoint>& singles,
                                         const MoveVisitor& visit) const;

    /// Returns the fewest moves from the nearest source to each non-zero position of `open`, or
    /// `unreached`.
    virtual Raster<int> distancesFrom(const std::vector<QPoint>& sources,
                                      const Raster<quint8>& open) const;

    /// Like positionsOn(), but for a Body with its default anchor. `walkable` holds only 0 and 1.
    Raster<quint8> centredPositions(Raster<quint8> walkable) const;
};

} // namespace mapwright
