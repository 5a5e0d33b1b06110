#pragma once

#include "core/generate/generator.h"
#include "plugins/keys/chokes.h"

namespace mapwright::keys {

struct Lock {
    QPoint door;
    QPoint key;
};

/// Plans locks from the last to the first. Each key lies where the player can get with all the
/// doors planned so far shut, so the doors can always be opened in the reverse of that order.
/// Each door stands before the door or the key planned just before it, so none can be left out.
class Locksmith {
public:
    /// `start` must be open. Without an exit, the cell farthest from the start stands for one.
    Locksmith(Generation& generation, QPoint start);

    bool canReachGoal() const { return !m_goals.empty(); }
    /// The next lock, with `left` to go, this one included; none if there is no place for one.
    std::optional<Lock> next(int left);

private:
    /// The cells that can be reached with no key, and with no way of being trapped.
    Raster<int> safeDistances() const;
    bool isVacant(QPoint cell) const;
    std::optional<Choke> pickChoke(int left);
    std::optional<QPoint> pickKeyCell(const Choke& choke);

    Generation& m_generation;
    QPoint m_start;
    /// Walkable, and not a planned door.
    Raster<quint8> m_open;
    Raster<quint8> m_isTaken;
    /// Exits, and the doors, one-way passages and teleporters that were there before.
    std::vector<QPoint> m_barriers;
    std::vector<QPoint> m_portals;
    /// What the next door may stand before.
    std::vector<QPoint> m_goals;
    std::vector<QPoint> m_keys;
};

} // namespace mapwright::keys
