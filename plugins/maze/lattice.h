#pragma once

#include "core/generate/toolkit/wall_carver.h"

namespace mapwright::maze {

/// The grid of the maze's junctions, centred on the step's area. Each junction is a square as wide
/// as a corridor, identified by its column and row. Changes are dug with the WallCarver.
class Lattice {
public:
    Lattice(Generation& generation, WallCarver& carver);

    const QRect& bounds() const { return m_openSides.bounds(); }
    QRect cellsOf(QPoint junction) const;

    /// Returns true if the junction is inside the lattice and clear of fixed cells.
    bool exists(QPoint junction) const;
    /// Returns true if that side (an index into sideSteps) has a wall that may be opened.
    bool canOpen(QPoint junction, int side) const;
    int openSideCount(QPoint junction) const;

    void open(QPoint junction, int side);
    /// Merges these junctions into one room. All their cells must be diggable.
    void openChamber(const QRect& junctions);

private:
    WallCarver& m_carver;
    int m_width;
    int m_pitch;
    QPoint m_origin;
    /// For each junction, one bit for each open side.
    Raster<quint8> m_openSides;
};

} // namespace mapwright::maze
