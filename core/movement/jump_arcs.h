#pragma once

#include "core/base/export.h"
#include "core/model/movement.h"

#include <QPolygonF>
#include <vector>

namespace mapwright {

/// The units into which side view divides a cell's width. The character moves one in a *tick*.
inline constexpr int unitsPerCell = 8;

/// One part of the character's motion, which begins and ends exactly on a row. Only between two
/// phases can the character land, jump, or cut a jump short.
struct Phase {
    /// Stand includes holding a ladder and floating. Hang is the top of a jump.
    enum Kind : quint8 { Stand, Hang, Dash, ClimbUp, ClimbDown, Rise, Fall };

    Kind kind = Stand;
    /// For Rise the rows left to the top, and for Fall the rows fallen, this one included.
    quint8 rows = 0;

    /// Returns the change of row: -1, 0 or 1.
    int direction() const
    {
        return int(kind == Fall || kind == ClimbDown) - int(kind == Rise || kind == ClimbUp);
    }
    /// Returns a small number that no other phase has.
    int index() const { return kind + 2 * rows; }
    bool operator==(const Phase&) const = default;
};

/// The extra moves, as bits.
enum ExtraMoveBit : quint8 { DoubleJumpBit = 1, DashBit = 2, HighJumpBit = 4 };

/// Returns the highest ledge that the character gets onto with all its moves.
MAPWRIGHT_EXPORT int highestLedge(const SideRules& rules);

/// Returns the items that give a character in side view a move or let it swim.
MAPWRIGHT_EXPORT QStringList itemsOfMoves(const Movement& movement);

/// A character's jump as a parabola that is cut into phases. It is scaled so that the character
/// clears a gap of `jumpLength` cells with half a cell to spare.
class MAPWRIGHT_EXPORT JumpArcs {
public:
    struct Timing {
        int ticks = 1;
        /// The character can move sideways in this many of the last ticks.
        int steers = 0;
        double seconds = 0;
    };

    explicit JumpArcs(const Movement& movement);

    const Timing& timing(Phase phase) const { return m_timings[phase.index()]; }
    int phaseCount() const { return int(m_timings.size()); }
    /// Returns the ExtraMoveBits of the moves that the rules have, or of those that need an item.
    quint8 extraMoves() const { return m_extraMoves; }
    quint8 movesWithItems() const { return m_movesWithItems; }

    /// Returns the first phase of the ordinary jump, or nothing if the character cannot jump.
    std::optional<Phase> jump() const;
    /// Returns the first phase of one of extraMoves().
    Phase firstPhaseOf(ExtraMoveBit move) const;
    /// Returns what follows a phase if the character neither lands nor rises on.
    Phase after(Phase phase) const;
    bool isFullSpeed(Phase phase) const { return phase == Phase{Phase::Fall, m_lastRow}; }

    /// Returns the phase that a character has just ended when it enters this level, if it left
    /// another level in `phase`.
    Phase onEntry(Phase phase) const;
    /// Returns all that onEntry() can return.
    std::vector<Phase> entryPhases() const;

    /// Returns how many cells above the phase's last row the character is. `done` is from 0 to 1.
    static double liftAt(Phase phase, double done);
    /// Returns the path of the feet in a full jump to the right, in cells from the take-off. The y
    /// axis points down.
    QPolygonF outline() const;

private:
    SideRules m_rules;
    quint8 m_lastRow;
    quint8 m_extraMoves = 0;
    quint8 m_movesWithItems = 0;
    std::vector<Timing> m_timings;
};

} // namespace mapwright
