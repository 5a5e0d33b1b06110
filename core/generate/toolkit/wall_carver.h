#pragma once

#include "core/generate/generator.h"
#include "core/generate/toolkit/level_queries.h"

namespace mapwright {

/// Returns the maximum of the parameter `corridor_width` and the character's width.
inline int corridorWidth(const Generation& generation)
{
    return std::max(generation.integer("corridor_width"), passageWidth(generation));
}

/// Fills an area with wall and digs passages into it. Uses the terrain parameters `wall` and
/// `floor`. It keeps a wall along the edge of the map and next to fixed empty cells, and never
/// changes fixed cells.
class MAPWRIGHT_EXPORT WallCarver {
public:
    /// Turns every free cell into wall.
    explicit WallCarver(Generation& generation);

    Cell wall() const { return m_wall; }
    Cell floor() const { return m_floor; }

    bool canDig(const QRect& rect) const;
    bool isDug(QPoint cell) const { return m_states.valueOr(cell, State::Kept) == State::Dug; }
    /// Digs the cells of `rect` that may be dug, and skips the others.
    void dig(const QRect& rect);
    /// Replaces a dug cell with the blocking cell `with`.
    void fill(QPoint cell, Cell with);

    /// Opens the wall in front of each entrance to the fixed cells, and connects all dug regions by
    /// the shortest tunnels. Returns true if it dug anything. Does nothing if no cell is fixed.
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
