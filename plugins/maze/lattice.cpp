#include "lattice.h"

#include <bit>

namespace mapwright::maze {

Lattice::Lattice(Generation& generation, WallCarver& carver)
    : m_carver(carver), m_width(corridorWidth(generation)),
      m_pitch(m_width + generation.integer("wall_width"))
{
    // The outer wall only needs to be one cell thick.
    const auto spare = [&](int side) { return std::max(0, side - 2 - m_width) % m_pitch; };
    // A rerolled selection is aligned to the lattice of the surrounding maze.
    const auto first = [&](int start, int side) {
        return 1 + ((start + spare(side) / 2) % m_pitch + m_pitch) % m_pitch;
    };
    const auto count = [&](int from, int side) {
        return std::max(0, side - 1 - from - m_width + m_pitch) / m_pitch;
    };
    const QRect full = generation.fullBounds();
    const QSize size = generation.cells().size();
    m_origin = {first(full.left(), full.width()), first(full.top(), full.height())};
    m_openSides = Raster<quint8>(
        QSize(count(m_origin.x(), size.width()), count(m_origin.y(), size.height())));
}

QRect Lattice::cellsOf(QPoint junction) const
{
    return {m_origin + junction * m_pitch, QSize(m_width, m_width)};
}

bool Lattice::exists(QPoint junction) const
{
    return m_openSides.contains(junction) && m_carver.canDig(cellsOf(junction));
}

bool Lattice::canOpen(QPoint junction, int side) const
{
    const QPoint next = junction + sideSteps[side];
    return m_openSides.contains(next) && (m_openSides[junction] & 1 << side) == 0 &&
           m_carver.canDig(cellsOf(junction) | cellsOf(next));
}

int Lattice::openSideCount(QPoint junction) const
{
    return std::popcount(m_openSides[junction]);
}

void Lattice::open(QPoint junction, int side)
{
    const QPoint next = junction + sideSteps[side];
    m_openSides[junction] |= 1 << side;
    m_openSides[next] |= 1 << (side + 2) % 4;
    m_carver.dig(cellsOf(junction) | cellsOf(next));
}

void Lattice::openChamber(const QRect& junctions)
{
    forEachCell(junctions, [&](QPoint junction) {
        for (int side = 0; side < 4; ++side) {
            if (junctions.contains(junction + sideSteps[side]))
                open(junction, side);
        }
    });
    m_carver.dig(cellsOf(junctions.topLeft()) | cellsOf(junctions.bottomRight()));
}

} // namespace mapwright::maze
