#pragma once

#include "core/movement/flight.h"
#include "core/movement/nav_world.h"

namespace mapwright {

/// The keys that are down in one tick.
struct Keys {
    /// Left or right, and up or down, each -1, 0 or 1.
    QPoint direction;
    /// Asks for a jump, or in the air for the double jump.
    bool jumps = false;
    /// Lets a jump rise on. Without it, the jump ends at the next row.
    bool holdsJump = false;
    /// Makes a jump from a foothold the high one, if the character has that.
    bool jumpsHigh = false;
    bool dashes = false;

    bool operator==(const Keys&) const = default;
};

/// The physics of walk mode: a character that keys move through a NavWorld, tick by tick. It is
/// exact, so the same keys always give the same play. In a top-down level of the world, a tick is
/// one step. Cheap to copy.
class MAPWRIGHT_EXPORT Platformer {
public:
    /// Puts the character on a position where it fits. The world must outlive this object.
    Platformer(const NavWorld& world, const Spot& spot);
    Platformer(const NavWorld& world, const Spot& spot, Inventory inventory);

    /// Plays one tick, and returns how many seconds it lasts. A tick that only ends or begins a
    /// phase takes none. A dead character does nothing.
    double tick(const Keys& keys);

    Spot spot() const { return {m_part, m_pose.position()}; }
    const Pose& pose() const { return m_pose; }
    const Inventory& inventory() const { return m_inventory; }
    bool isDead() const { return m_isDead; }
    /// Returns the top left corner of the body, in cells.
    QPointF corner() const;
    /// Returns what the last tick has touched, and the touches of a move that it was refused.
    const Touches& touched() const { return m_touched; }
    const Touches& refused() const { return m_refused; }
    /// Returns true if the character has the extra move, and any item that it needs.
    bool has(ExtraMoveBit move) const;
    /// In side view, returns true if the character may now enter the next column to the left (-1)
    /// or the right (1), or the level beyond the edge there.
    bool mayEnter(int direction) const;

    const NavGrid& grid() const { return m_world->grid(m_part); }
    /// In side view, returns SideTerrain::coverAt(), or nothing for a row outside the level.
    quint8 coverAt(int x, int row) const;

private:
    const SideTerrain& terrain() const { return grid().sideTerrain(); }

    void putOn(const Spot& spot);
    bool admit(const std::optional<NavWorld::Move>& move);
    bool moveTo(const Pose& pose);
    bool leave(int side, Phase phase, quint8 spent);
    bool begin(Phase phase, quint8 move = 0);
    bool act(const Keys& keys);
    void walk(int direction);
    void decideInAir(const Keys& keys);
    void steer(int direction);
    bool isInOpenWater(int x) const;

    const NavWorld* m_world;
    int m_part = 0;
    Pose m_pose;
    Inventory m_inventory;
    bool m_isDead = false;
    Touches m_touched;
    Touches m_refused;
};

/// Returns the top left corner of a body in that pose, in cells.
MAPWRIGHT_EXPORT QPointF cornerOf(const Pose& pose, const JumpArcs& arcs);

} // namespace mapwright
