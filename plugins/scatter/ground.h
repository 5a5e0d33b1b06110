#pragma once

#include "core/generate/generator.h"
#include "core/movement/body.h"

namespace mapwright::scatter {

/// Queries about the shape of the open area around a cell. Cells outside the map are not open.
class Ground {
public:
    explicit Ground(Generation& generation);

    /// Returns a mask of the positions where the character fits.
    const Raster<quint8>& positions() const { return m_body.width == 1 ? m_open : m_positions; }
    bool isOpen(QPoint cell) const { return m_open.valueOr(cell, 0) != 0; }
    /// Returns true if a prop blocks the cell.
    bool hasObstacle(QPoint cell) const
    {
        return !isOpen(cell) && m_isWalkable[m_cells.valueOr(cell, {}).top()];
    }
    void block(QPoint cell);

    /// Returns true if the cell's open neighbours stay connected without it, judged by the eight
    /// surrounding cells. Blocking such a cell never cuts anything off. For a wide character, the
    /// same must be true for each position that covers the cell.
    bool canWalkAround(QPoint cell) const;
    /// Works like canWalkAround(), for cells that are all blocked together.
    bool canWalkAround(const QRect& cells) const;
    /// Returns true for a wall whose lower neighbour is open, so that its face is seen.
    bool isWallFace(QPoint cell) const { return isOpen(cell + QPoint(0, 1)) && isWall(cell); }

    /// Returns true for the middle cell at the closed end of a passage. The passage may be up to
    /// two cells wider than the character.
    bool isDeadEnd(QPoint cell) const;
    /// Returns true if the cell has walls on two adjacent sides.
    bool isCorner(QPoint cell) const;
    bool isByWall(QPoint cell) const;
    /// Returns true if all eight neighbours are open.
    bool isInTheOpen(QPoint cell) const;

private:
    /// Returns true for blocking ground, except for ground that a bridge could span and for pillars
    /// of up to 2×2 cells.
    bool isWall(QPoint cell) const;
    bool endsPassage(QPoint cell, QPoint ahead) const;

    const Raster<Cell>& m_cells;
    Body m_body;
    /// Indexed by a cell's top terrain.
    std::array<bool, 256> m_isWallTerrain{};
    std::array<bool, 256> m_isWalkable;
    Raster<quint8> m_open;
    bool m_cutsCorners;
    /// Empty for a character one cell wide.
    Raster<quint8> m_positions;
};

} // namespace mapwright::scatter
