#include "scaffold.h"

#include "core/generate/toolkit/level_queries.h"

namespace mapwright::climbing {

namespace {

constexpr QPoint up(0, -1);
constexpr QPoint down(0, 1);
/// The size of the blocks that choose between platforms and ladders.
constexpr QSize districtSize(12, 16);

} // namespace

Scaffold::Scaffold(Generation& generation, LeapTable& table, const QList<MapObject>& entities)
    : m_generation(generation), m_table(table), m_platform(generation.terrain("platform")),
      m_ladder(generation.terrain("ladder")), m_width(generation.integer("platform_width")),
      m_ladders(generation.share("ladders")), m_seed(generation.random().next()),
      m_hasEntity(table.cells().bounds())
{
    QList<MapObject> all = generation.objects();
    all.removeIf([&](const MapObject& it) {
        return !it.isEntity() || needsReaching(generation.legend(), it);
    });
    for (const MapObject& entity : all + entities)
        forEachCell(cellsOf(generation, entity), [&](QPoint cell) { m_hasEntity[cell] = 1; });
}

bool Scaffold::isFirm(QPoint cell) const
{
    const SideKind kind = kindAt(cell);
    return kind == SideKind::Solid || kind == SideKind::Platform || kind == SideKind::Ladder;
}

bool Scaffold::isShaft(QPoint cell) const
{
    return kindAt(cell - QPoint(1, 0)) == SideKind::Solid &&
           kindAt(cell + QPoint(1, 0)) == SideKind::Solid;
}

bool Scaffold::mayBuild(Perch piece) const
{
    const SideKind kind = kindAt(piece.at);
    if (m_generation.fixed().valueOr(piece.at, 1) != 0)
        return false;
    // A ladder may pierce a platform.
    if (piece.kind == Perch::Ladder)
        return m_ladder != 0 && (kind == SideKind::Air || kind == SideKind::Platform);
    return m_platform != 0 && kind == SideKind::Air && m_hasEntity[piece.at] == 0;
}

bool Scaffold::prefersLadders(QPoint cell) const
{
    const quint64 district =
        quint64(cell.y() / districtSize.height()) << 32 | quint64(cell.x() / districtSize.width());
    return Random(Random::hash(m_seed, district)).chance(m_ladders);
}

/// Returns true if a platform on the cell has room for the character under it and on it.
bool Scaffold::isRoomy(QPoint cell) const
{
    for (int rows = 1; rows <= m_table.terrain().body().height; ++rows) {
        if (isFirm(cell + rows * up) || isFirm(cell + rows * down) ||
            m_hasEntity[cell + rows * down] != 0)
            return false;
    }
    return true;
}

int Scaffold::priceOf(QPoint cell, ClimbSearch::Piece piece) const
{
    constexpr int unit = ClimbSearch::cellPrice / 16;
    constexpr int unwanted = 8;
    const bool isPlatform = piece == ClimbSearch::Piece::Platform;
    if (!mayBuild({isPlatform ? Perch::Platform : Perch::Ladder, cell}))
        return 0;

    const bool wantsLadder =
        prefersLadders(cell) || (isShaft(cell) && m_ladders.of(Share::whole) > 0);
    if (isPlatform) {
        const bool meetsWall = gapFrom(cell, -1, m_width - 1) || gapFrom(cell, 1, m_width - 1);
        return unit *
               (16 + (meetsWall ? 0 : 5) + (isRoomy(cell) ? 0 : 14) +
                (isFirm(cell + 2 * up) ? 4 : 0)) *
               (wantsLadder ? unwanted : 1);
    }
    const bool isCrowded = m_hasEntity[cell] != 0 ||
                           kindAt(cell - QPoint(1, 0)) == SideKind::Ladder ||
                           kindAt(cell + QPoint(1, 0)) == SideKind::Ladder;
    // A ladder is dear to begin, so that there are few long ones, and is not given up halfway.
    if (piece == ClimbSearch::Piece::LadderFoot)
        return unit * (24 + (isCrowded ? 30 : 0)) * (wantsLadder ? 1 : 2 * unwanted);
    return unit * (2 + (isCrowded ? 30 : 0) + (wantsLadder ? 0 : 3));
}

std::optional<int> Scaffold::gapFrom(QPoint cell, int direction, int most) const
{
    for (int gap = 0; gap <= most; ++gap) {
        cell.rx() += direction;
        if (isFirm(cell))
            return gap;
        if (!mayBuild({Perch::Platform, cell}) || isFirm(cell + up))
            break;
    }
    return std::nullopt;
}

bool Scaffold::put(Perch piece)
{
    if (!mayBuild(piece))
        return false;
    m_table.build(piece);
    Cell& cell = m_generation.cells()[piece.at];
    cell = m_generation.legend().placed(piece.kind == Perch::Ladder ? m_ladder : m_platform, cell);
    ++m_cellsBuilt;
    return true;
}

void Scaffold::extend(QPoint cell, int direction, int cells)
{
    for (int count = 1; count <= cells; ++count)
        put({Perch::Platform, cell + QPoint(count * direction, 0)});
}

void Scaffold::widen(QPoint cell)
{
    const int most = m_width == 1 ? 0 : m_width;
    const std::optional<int> left = gapFrom(cell, -1, most);
    const std::optional<int> right = gapFrom(cell, 1, most);
    std::array<int, 2> lengths{};
    if (left && right && *left + *right <= m_width + 1)
        lengths = {*left, *right};
    else if (left && (!right || *left <= *right))
        lengths[0] = *left;
    else if (right)
        lengths[1] = *right;
    for (int turn = 0; turn < 2 * m_width && 1 + lengths[0] + lengths[1] < m_width; ++turn) {
        const QPoint next = cell + QPoint((turn % 2 * 2 - 1) * (lengths[turn % 2] + 1), 0);
        lengths[turn % 2] += int(mayBuild({Perch::Platform, next}) && isRoomy(next));
    }
    extend(cell, -1, lengths[0]);
    extend(cell, 1, lengths[1]);
}

/// Raises a ladder to the height of the cell that the character goes to from it, or to the top of
/// its shaft, and joins it to the ground there.
void Scaffold::finishLadder(QPoint top, QPoint next)
{
    while ((top.y() > next.y() || isShaft(top + up)) && !m_table.positionsOn(top + up).isEmpty() &&
           put({Perch::Ladder, top + up}))
        top += up;
    const int direction = next.x() < top.x() ? -1 : 1;
    if (const std::optional<int> gap = gapFrom(top, direction, m_width + 3))
        extend(top, direction, *gap);
    else if (!isFirm(top - QPoint(direction, 0)))
        widen(top);
}

void Scaffold::build(const ClimbSearch::Climb& climb)
{
    const QPoint toFeet(0, m_table.terrain().body().height);
    QList<qsizetype> built;
    for (qsizetype index = 0; const Perch perch : climb.perches) {
        if (perch.kind != Perch::Position && put(perch))
            built.append(index);
        ++index;
    }
    for (const qsizetype index : std::as_const(built)) {
        const Perch perch = climb.perches[index];
        const Perch next = climb.perches.value(index + 1, {Perch::Position, climb.goal});
        if (perch.kind == Perch::Platform)
            widen(perch.at);
        else if (next.kind != Perch::Ladder)
            finishLadder(perch.at, next.kind == Perch::Position ? next.at + toFeet : next.at);
    }
}

void Scaffold::equip(const QRect& gate)
{
    const auto isOpen = [this](QPoint cell) { return kindAt(cell) != SideKind::Solid; };
    if (isOpen(gate.bottomLeft() - QPoint(1, 0)) && isOpen(gate.bottomRight() + QPoint(1, 0))) {
        forEachCell(QRect(gate.bottomLeft() + QPoint(-1, 1), QSize(gate.width() + 2, 1)),
                    [this](QPoint cell) {
                        put({Perch::Platform, cell});
                    });
        return;
    }
    if (m_ladder == 0 || !isOpen(gate.bottomLeft() + down))
        return;
    // The table takes the gate to be solid, so the rungs in it are only in the level.
    forEachCell(QRect(gate.topLeft(), QSize(1, gate.height())), [this](QPoint at) {
        if (m_generation.fixed()[at] == 0)
            m_generation.cells()[at] =
                m_generation.legend().placed(m_ladder, m_generation.cells()[at]);
    });
    for (QPoint at = gate.bottomLeft() + down;
         kindAt(at) == SideKind::Air && put({Perch::Ladder, at});)
        at += down;
}

} // namespace mapwright::climbing
