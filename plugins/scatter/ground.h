#pragma once

#include "core/generate/generator.h"
#include "core/movement/body.h"

namespace mapwright::scatter {

/// The lie of the open cells around a place. Nothing outside the map is open.
class Ground {
public:
    explicit Ground(Generation& generation);

    /// Where the character fits.
    const Raster<quint8>& positions() const { return m_body.width == 1 ? m_open : m_positions; }
    bool isOpen(QPoint cell) const { return m_open.valueOr(cell, 0) != 0; }
    void block(QPoint cell);

    /// Whether the cell's open neighbours stay joined without it, by the eight cells around it.
    /// Blocking such a cell cuts nothing off, anywhere. The same must hold for each position of
    /// a wider character that covers it.
    bool canWalkAround(QPoint cell) const;

    /// At the closed end of a passage up to two cells wider than the character: the middle cell of
    /// its last row.
    bool isDeadEnd(QPoint cell) const;
    /// With walls on two adjoining sides.
    bool isCorner(QPoint cell) const;
    bool isByWall(QPoint cell) const;
    /// Open on all eight sides.
    bool isInTheOpen(QPoint cell) const;

private:
    /// Ground that blocks, but not water that a bridge could span, nor a pillar of up to 2×2 cells.
    bool isWall(QPoint cell) const;
    bool endsPassage(QPoint cell, QPoint ahead) const;

    const Raster<Cell>& m_cells;
    Body m_body;
    /// By the top terrain.
    std::array<bool, 256> m_isWallTerrain{};
    Raster<quint8> m_open;
    /// Empty for a character one cell wide.
    Raster<quint8> m_positions;
};

} // namespace mapwright::scatter
