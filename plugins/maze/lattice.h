#pragma once

#include "core/generate/toolkit/wall_carver.h"

namespace mapwright::maze {

/// The maze's junctions, each a square as wide as a corridor, centred on the step's area. A
/// junction is named by its column and row. Changes are dug into the quarry.
class Lattice {
public:
    Lattice(Generation& generation, WallCarver& carver);

    const QRect& bounds() const { return m_openSides.bounds(); }
    QRect cellsOf(QPoint junction) const;

    /// Whether the junction lies in the lattice, and clear of fixed cells.
    bool exists(QPoint junction) const;
    /// Whether a wall stands on that side (an index of sideSteps), and may be opened.
    bool canOpen(QPoint junction, int side) const;
    int openSideCount(QPoint junction) const;

    void open(QPoint junction, int side);
    /// Makes one room of these junctions, which must be free to dig.
    void openChamber(const QRect& junctions);

private:
    WallCarver& m_carver;
    int m_width;
    int m_pitch;
    QPoint m_origin;
    /// A bit for each side.
    Raster<quint8> m_openSides;
};

} // namespace mapwright::maze
