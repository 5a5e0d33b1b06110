#include "core/movement/side_terrain.h"

namespace mapwright {

namespace {

/// What a cell does to a body that covers it or has its feet in it, and to one on top of it.
constexpr std::array<quint8, 6> bitsInside{
    0, SideTerrain::Blocked, 0, SideTerrain::Ladder, SideTerrain::Water, SideTerrain::Deadly};
constexpr std::array<quint8, 6> bitsOnTop{
    0, SideTerrain::Ground, SideTerrain::Ledge, SideTerrain::Ledge, 0, 0};

} // namespace

SideTerrain::SideTerrain(const Raster<SideKind>& cells, const Movement& movement)
    : m_body{movement.width, 0, movement.side.characterHeight},
      m_bits((cells.size() - QSize(m_body.width - 1, m_body.height - 1)).expandedTo({0, 0}))
{
    update(cells, cells.bounds());
}

void SideTerrain::update(const Raster<SideKind>& cells, const QRect& changed)
{
    const QRect area = m_body.positionsOver(changed).adjusted(0, -1, 0, 0) & bounds();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const std::span<quint8> bits = m_bits.row(y).subspan(area.left(), area.width());
        const auto addRow = [&](int row, const std::array<quint8, 6>& bitsOf, quint8 mask) {
            for (int column = 0; column < m_body.width; ++column) {
                std::ranges::transform(bits, cells.row(row).subspan(area.left() + column),
                                       bits.begin(), [&](quint8 before, SideKind kind) {
                                           return before | (bitsOf[std::size_t(kind)] & mask);
                                       });
            }
        };
        std::ranges::fill(bits, 0);
        const int feet = y + m_body.height - 1;
        for (int row = y; row <= feet; ++row)
            addRow(row, bitsInside, row == feet ? 0xff : obstacles);
        if (feet < cells.bounds().bottom())
            addRow(feet + 1, bitsOnTop, 0xff);
        for (int x = area.left(); x <= area.right(); ++x) {
            quint8& position = bits[x - area.left()];
            if ((position & obstacles) != 0)
                position &= obstacles;
            // Only a ladder's top carries a player who does not hold on.
            if ((position & Ladder) != 0 &&
                cells.valueOr({x, feet + 1}, SideKind::Air) == SideKind::Ladder)
                position &= quint8(~Ledge);
        }
    }
}

void SideTerrain::addLedge(QPoint cell)
{
    for (int x = cell.x() - m_body.width + 1; x <= cell.x(); ++x) {
        if (const QPoint position(x, cell.y() - m_body.height); fits(position))
            add(position, Ledge);
    }
}

QPoint SideTerrain::footholdAt(int x, int row) const
{
    const QPoint position(columnOf(x), row);
    if (isFoothold(position))
        return position;
    return position + QPoint(x < middleOf(position.x()) ? -1 : 1, 0);
}

int SideTerrain::slipFrom(int x, int row) const
{
    const QPoint position(columnOf(x), row);
    const int first = position.x() * unitsPerCell;
    const int inside = std::clamp(x, first + overhang, first + unitsPerCell - 1 - overhang);
    const QPoint beside = position + QPoint(x < inside ? -1 : 1, 0);
    const bool slips = x != inside && (at(beside) & Marked) != 0 && !isFoothold(position) &&
                       m_gates.contains(beside) && !m_gates.contains(position);
    return slips ? inside : x;
}

int SideTerrain::entryX(QPoint position, int side) const
{
    if (side % 2 == 0)
        return middleOf(position.x());
    return side == 1 ? lastX() : 0;
}

std::optional<Phase> SideTerrain::throughTop(Phase phase) const
{
    if (phase.kind != Phase::Rise)
        return phase;
    if (phase.rows < m_body.height)
        return std::nullopt;
    return Phase{Phase::Rise, quint8(phase.rows - m_body.height + 1)};
}

quint8 SideTerrain::stopsAfter(Phase phase)
{
    if (phase.kind == Phase::Rise)
        return Water;
    return phase.kind == Phase::ClimbUp || phase.kind == Phase::ClimbDown ? holds
                                                                          : Ground | Ledge | Water;
}

} // namespace mapwright
