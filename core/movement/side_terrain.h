#pragma once

#include "core/grid/raster.h"
#include "core/model/legend.h"
#include "core/movement/body.h"
#include "core/movement/jump_arcs.h"

#include <QSet>

namespace mapwright {

/// What a side-view level is to a character of one size, for each *position*: the top left cell of
/// its body.
///
/// Sideways the character is at an `x` in units, and its position is the column `x / unitsPerCell`.
/// In the middle of that column it covers only this position. In the `overhang` units at either
/// side it covers the next one too, so it needs room there, and may stand on that alone.
class MAPWRIGHT_EXPORT SideTerrain {
public:
    static constexpr int overhang = 2;

    enum Bit : quint8 {
        Blocked = 1 << 0,
        Deadly = 1 << 1,
        /// On solid ground, or on something that the character can drop through.
        Ground = 1 << 2,
        Ledge = 1 << 3,
        /// These two are at the feet, and do not count in an overhang.
        Ladder = 1 << 4,
        Water = 1 << 5,
        /// Something may happen on the way in or out, so a Flight asks.
        Marked = 1 << 6,
        /// A Flight reports that it passes.
        Watched = 1 << 7,
    };
    static constexpr quint8 obstacles = Blocked | Deadly;
    static constexpr quint8 holds = Ground | Ledge | Ladder | Water;
    /// What a position means to a character that only overhangs it.
    static constexpr quint8 overhangBits = obstacles | Ground | Ledge;

    /// `cells` starts at the origin.
    SideTerrain(const Raster<SideKind>& cells, const Movement& movement);

    /// Recomputes the positions that a change to the cells of `changed` affects, and clears their
    /// marks.
    void update(const Raster<SideKind>& cells, const QRect& changed);
    /// Lets the character stand on top of a cell.
    void addLedge(QPoint cell);
    void add(QPoint position, Bit bit) { m_bits[position] |= bit; }
    void remove(QPoint position, Bit bit) { m_bits[position] &= quint8(~bit); }
    /// Says that a Marked position may be closed to the player. See slipFrom().
    void addGate(QPoint position) { m_gates.insert(position); }

    Body body() const { return m_body; }
    /// Returns the positions at which the body is inside the level.
    const QRect& bounds() const { return m_bits.bounds(); }
    int lastX() const { return m_bits.width() * unitsPerCell - 1; }
    std::span<const quint8> row(int y) const { return m_bits.row(y); }
    quint8 at(QPoint position) const { return m_bits.valueOr(position, Blocked); }
    bool fits(QPoint position) const { return (at(position) & obstacles) == 0; }
    /// Returns true for a position where the character can stay: standing, climbing or floating.
    bool isFoothold(QPoint position) const { return (at(position) & holds) != 0; }

    /// Returns the bits of all that the character covers at `x`. The row must be inside.
    quint8 coverAt(int x, int row) const
    {
        const auto bitsAt = [&](int unit) {
            return m_bits[{columnOf(std::clamp(unit, 0, lastX())), row}];
        };
        return bitsAt(x) | ((bitsAt(x - overhang) | bitsAt(x + overhang)) & overhangBits);
    }
    /// Returns the foothold of a character that is held at `x`: its position, or the one that it
    /// overhangs from.
    QPoint footholdAt(int x, int row) const;
    /// Returns where a character in the air is after a phase that ends at `x`. It slips out of an
    /// overhang into a gate, so that a closed door is no step to climb by.
    int slipFrom(int x, int row) const;
    /// Returns the `x` at which a character enters over the edge `side`, an index into sideSteps.
    int entryX(QPoint position, int side) const;
    /// Returns the phase in which a character is beyond the top edge if it begins `phase` there, or
    /// nothing if it does not get its whole body through.
    std::optional<Phase> throughTop(Phase phase) const;

    static int columnOf(int x) { return x / unitsPerCell; }
    static int middleOf(int column) { return column * unitsPerCell + unitsPerCell / 2; }
    /// Returns true if only deadly cells are in the way.
    static bool kills(quint8 bits) { return (bits & obstacles) == Deadly; }
    /// Returns the bits that end the flight after a phase, whatever the player does.
    static quint8 stopsAfter(Phase phase);

private:
    Body m_body;
    Raster<quint8> m_bits;
    QSet<QPoint> m_gates;
};

} // namespace mapwright
