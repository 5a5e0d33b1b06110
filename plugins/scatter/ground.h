#pragma once

#include "core/generate/generator.h"

namespace mapwright::scatter {

/// The lie of the open cells around a place. Nothing outside the map is open.
class Ground {
public:
    explicit Ground(Generation& generation);

    const Raster<quint8>& open() const { return m_open; }
    bool isOpen(QPoint cell) const { return m_open.valueOr(cell, 0) != 0; }
    void block(QPoint cell) { m_open[cell] = 0; }

    /// Whether the cell's open neighbours stay joined without it, by the eight cells around it.
    /// Blocking such a cell cuts nothing off, anywhere.
    bool canBeSkirted(QPoint cell) const;

    /// At the closed end of a passage up to three cells wide: the middle cell of its last row.
    bool isDeadEnd(QPoint cell) const;
    /// Closed on two adjoining sides.
    bool isCorner(QPoint cell) const;
    bool isByWall(QPoint cell) const;
    /// Open on all eight sides.
    bool isInTheOpen(QPoint cell) const;

private:
    bool endsPassage(QPoint cell, QPoint ahead) const;

    Raster<quint8> m_open;
};

} // namespace mapwright::scatter
