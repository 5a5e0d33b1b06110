#pragma once

#include "core/generate/generator.h"

namespace mapwright {

/// The parameter `corridor_width`, or the character's width if that is more.
inline int corridorWidth(const Generation& generation)
{
    return std::max(generation.integer("corridor_width"), generation.movement().width);
}

/// Solid wall to dig passages into, in the terrains of the parameters `wall` and `floor`.
/// It keeps a wall towards the edge of the map and the void, and leaves fixed cells alone.
class MAPWRIGHT_EXPORT WallCarver {
public:
    /// Turns every free cell into wall.
    explicit WallCarver(Generation& generation);

    Cell wall() const { return m_wall; }
    Cell floor() const { return m_floor; }

    bool canDig(const QRect& rect) const;
    bool isDug(QPoint cell) const { return m_states.valueOr(cell, State::Kept) == State::Dug; }
    /// Digs as much of `rect` as may be dug.
    void dig(const QRect& rect);
    /// Puts something that blocks on a dug cell.
    void fill(QPoint cell, Cell with);

    /// Opens the wall before each way into the fixed cells, and joins all that is dug by the
    /// shortest tunnels. Gives whether it dug anything; it never does without fixed cells.
    bool joinAroundFixedCells(int tunnelWidth);

private:
    enum class State : quint8 { Solid, Dug, Kept };

    void openEntrances(QPoint towardsFixed);
    void digTunnels(int width);

    Generation& m_generation;
    Cell m_floor;
    Cell m_wall;
    Raster<State> m_states;
    qint64 m_dugCount = 0;
};

} // namespace mapwright
