#pragma once

#include "choke_points.h"
#include "core/generate/generator.h"
#include "core/generate/toolkit/side_ground.h"
#include "core/movement/body.h"

namespace mapwright::keys {

struct Lock {
    /// The door's cells. A door is as wide as its passage.
    QRect door;
    QPoint key;
};

/// Plans locks from the last to the first. Each key is reachable with all doors planned so far
/// closed, so the doors can always be opened in reverse planning order. Each door blocks the path
/// to the previously planned door or key, so no door can be skipped. The planner works with the
/// positions of the character.
class DoorPlanner {
public:
    /// The goal is the exit, or else the last stairs, or else the position farthest from the start.
    /// No door is planned between the start and the cells `before`, or the level's openings.
    DoorPlanner(Generation& generation, QPoint start, const std::vector<QPoint>& before);

    /// Returns the cell for a key at a position that the planner has chosen.
    QPoint cellOfKey(QPoint position) const;
    bool hasStart() const { return m_open[m_start] != 0; }
    bool canReachGoal() const { return !m_goals.empty(); }
    /// Returns true if closing these existing doors makes the goal unreachable.
    bool blocksGoal(const QList<QRect>& doors) const;
    /// Plans the next lock. `left` is the number of remaining locks, including this one. Returns
    /// nullopt if there is no place for it. If an existing `key` is given, plans only its door.
    std::optional<Lock> next(int left, std::optional<QPoint> key = std::nullopt);
    /// Plans up to `count` doors that the player can only pass one after the other, and returns
    /// them in that order. With `changesTerrain`, none is on paint.
    QList<QRect> planSeries(int count, bool changesTerrain);
    /// Returns a cell before door number `index` of the series, and behind the door before it.
    /// Returns nullopt if there is none.
    std::optional<QPoint> cellBefore(const QList<QRect>& series, qsizetype index);
    /// Returns a cell for the key of an existing door, or nullopt. The cell can be reached by
    /// opening only the planned doors, or with `needsNoDoor` by opening none.
    std::optional<QPoint> keyFor(QPoint door, bool needsNoDoor);

private:
    void findBarriers();
    void findGoal();
    /// Returns a path from the start to the position of `safe` that is nearest to `door`.
    std::vector<QPoint> pathTowards(QPoint door, const Raster<int>& safe) const;
    /// Returns the distances to the positions of `open` that can be reached without a key and
    /// without the risk of being trapped.
    Raster<int> safeDistances(Raster<quint8> open) const;
    bool isUnoccupied(QPoint cell) const;
    /// Returns the cells that the character enters when it steps onto the choke point.
    QRect doorAt(const ChokePoint& chokePoint) const;
    bool canHoldDoor(const ChokePoint& chokePoint) const;
    Raster<quint8> withDoorClosed(const QRect& door) const;
    /// Returns true if the closed door blocks the path to `goal` but not the path to `key`.
    bool separates(const QRect& door, QPoint goal, std::optional<QPoint> key) const;
    std::optional<ChokePoint> pickChokePoint(int left, std::optional<QPoint> key);
    /// Reserves and returns the unoccupied `safe` cell that is farthest from `walkedCells` and the
    /// other keys. Returns nullopt if there is none.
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
    /// In side view, 1 for the positions on the ground, and 2 for those of them that are in reach.
    Raster<quint8> m_footing;
    /// The positions on exits, on terrain that needs an item, and on existing doors, levers,
    /// stairs, one-way passages and teleporters.
    std::vector<QPoint> m_barriers;
    std::vector<QPoint> m_portals;
    /// The positions that the next door may guard.
    std::vector<QPoint> m_goals;
    std::vector<QPoint> m_keys;
    bool m_hasSeries = false;
    bool m_avoidsPaint = false;
};

} // namespace mapwright::keys
