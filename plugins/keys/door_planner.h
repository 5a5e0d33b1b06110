#pragma once

#include "choke_points.h"
#include "core/generate/generator.h"
#include "core/movement/body.h"

namespace mapwright::keys {

struct Lock {
    /// As wide as its passage.
    QRect door;
    QPoint key;
};

/// Plans locks from the last to the first. Each key lies where the player can get with all the
/// doors planned so far shut, so the doors can always be opened in the reverse of that order.
/// Each door stands before the door or the key planned just before it, so none can be left out.
/// It works on the positions of the character.
class DoorPlanner {
public:
    /// Without an exit, the place farthest from the start stands for one.
    DoorPlanner(Generation& generation, QPoint start);

    bool hasStart() const { return m_open[m_start] != 0; }
    bool canReachGoal() const { return !m_goals.empty(); }
    /// Whether these doors, which are there already, leave no way to the exit when they are shut.
    bool shutOffGoal(const QList<QRect>& doors) const;
    /// The next lock, with `left` to go, this one included; none if there is no place for one.
    /// With a `key` that is there already, only its door is planned.
    std::optional<Lock> next(int left, std::optional<QPoint> key = std::nullopt);
    /// Returns a cell for the key of a door that is there already. It can be reached with only the
    /// planned doors opened.
    std::optional<QPoint> keyFor(QPoint door);

private:
    /// The positions of `open` that can be reached with no key, and with no way of being trapped.
    Raster<int> safeDistances(Raster<quint8> open) const;
    bool isUnoccupied(QPoint cell) const;
    /// The cells that the character enters as it steps onto the choke.
    QRect doorAt(const ChokePoint& choke) const;
    bool canHoldDoor(const ChokePoint& choke) const;
    Raster<quint8> withShut(const QRect& door) const;
    /// Whether the door, when shut, keeps the player from `goal` and not from `key`.
    bool parts(const QRect& door, QPoint goal, std::optional<QPoint> key) const;
    std::optional<ChokePoint> pickChoke(int left, std::optional<QPoint> key);
    /// Takes the vacant one of the `safe` cells that is farthest from `walkedCells` and the other
    /// keys.
    std::optional<QPoint> takeKeyCell(const Raster<int>& safe, std::vector<QPoint> walkedCells,
                                      const Raster<quint8>& open);

    Generation& m_generation;
    Body m_body;
    Raster<quint8> m_walkable;
    Raster<quint8> m_positions;
    QPoint m_start;
    QPoint m_goal;
    /// The positions that cover no planned door.
    Raster<quint8> m_open;
    Raster<quint8> m_isTaken;
    /// The positions on exits, and on the doors, one-way passages and teleporters that were there.
    std::vector<QPoint> m_barriers;
    std::vector<QPoint> m_portals;
    /// What the next door may stand before.
    std::vector<QPoint> m_goals;
    std::vector<QPoint> m_keys;
};

} // namespace mapwright::keys
