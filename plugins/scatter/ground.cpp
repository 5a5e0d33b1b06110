#include "ground.h"

#include "core/generate/toolkit/level_queries.h"

#include <QVarLengthArray>

namespace mapwright::scatter {

namespace {

/// Returns true if the cell's non-zero neighbours stay connected without it. Looks only at the
/// eight surrounding cells.
bool isRemovable(QPoint cell, const Raster<quint8>& mask)
{
    const auto isSetAt = [&](int index) {
        return mask.valueOr(cell + ringSteps[index % 8], 0) != 0;
    };
    // Count the groups of connected sides by their last side, clockwise. A full ring has none.
    int groups = 0;
    for (int side = 0; side < 8; side += 2)
        groups += int(isSetAt(side) && !(isSetAt(side + 1) && isSetAt(side + 2)));
    return groups <= 1;
}

/// Returns true if a non-zero neighbour touches the cell at a corner, and has no way around it.
bool hasLoneCorner(QPoint cell, const Raster<quint8>& mask)
{
    const auto isSetAt = [&](int index) {
        return mask.valueOr(cell + ringSteps[index % 8], 0) != 0;
    };
    return std::ranges::any_of(std::array{1, 3, 5, 7}, [&](int corner) {
        return isSetAt(corner) && !isSetAt(corner - 1) && !isSetAt(corner + 1);
    });
}

/// Returns true if the cells of `lost` can be removed one by one without disconnecting the rest.
bool areRemovable(const QRect& lost, const Raster<quint8>& mask, bool cutsCorners = false)
{
    Raster<quint8> around(lost.adjusted(-1, -1, 1, 1));
    forEachCell(around.bounds(), [&](QPoint at) { around[at] = mask.valueOr(at, 0); });
    bool isAnyLeft = true;
    for (bool isAnyTaken = true; isAnyTaken && isAnyLeft;) {
        isAnyTaken = isAnyLeft = false;
        forEachCell(lost, [&](QPoint at) {
            if (around[at] != 0 && isRemovable(at, around) &&
                !(cutsCorners && hasLoneCorner(at, around))) {
                around[at] = 0;
                isAnyTaken = true;
            }
            isAnyLeft = isAnyLeft || around[at] != 0;
        });
    }
    return !isAnyLeft;
}

} // namespace

Ground::Ground(Generation& generation)
    : m_cells(generation.cells()), m_body(bodyOf(generation)),
      m_isWalkable(generation.legend().walkableTable()), m_open(walkableMask(generation)),
      m_cutsCorners(generation.movement().diagonal && generation.movement().cutsCorners)
{
    if (m_body.width > 1)
        m_positions = generation.movementModel().centredPositions(m_open);
    const QList<Terrain>& terrains = generation.legend().terrains;
    for (const Terrain& terrain : terrains) {
        const auto spansIt = [&](const Terrain& other) {
            return other.walkable && other.ground == terrain.id;
        };
        m_isWallTerrain[terrain.id] =
            !terrain.walkable && !terrain.isFeature() && std::ranges::none_of(terrains, spansIt);
    }
}

void Ground::block(QPoint cell)
{
    m_open[cell] = 0;
    forEachCell(m_body.positionsOver({cell, cell}) & m_positions.bounds(),
                [this](QPoint at) { m_positions[at] = 0; });
}

bool Ground::canWalkAround(QPoint cell) const
{
    if (m_body.width == 1 || !isRemovable(cell, m_open))
        return isRemovable(cell, m_open);
    return areRemovable(m_body.positionsOver({cell, cell}), m_positions);
}

bool Ground::canWalkAround(const QRect& cells) const
{
    // A cell that touches only at a corner may have no other link for a character that cuts
    // corners.
    const QRect ring = cells.adjusted(-1, -1, 1, 1);
    for (const QPoint corner :
         {ring.topLeft(), ring.topRight(), ring.bottomLeft(), ring.bottomRight()}) {
        const QPoint inward(corner.x() == ring.left() ? 1 : -1, corner.y() == ring.top() ? 1 : -1);
        if (isOpen(corner) && !isOpen(corner + QPoint(inward.x(), 0)) &&
            !isOpen(corner + QPoint(0, inward.y())))
            return false;
    }
    return areRemovable(cells, m_open) &&
           (m_body.width == 1 ||
            areRemovable(m_body.positionsOver(cells), m_positions, m_cutsCorners));
}

bool Ground::isWall(QPoint cell) const
{
    constexpr int pillarSide = 2;
    const auto isWallTerrain = [this](QPoint at) {
        return m_isWallTerrain[m_cells.valueOr(at, {}).top()];
    };
    if (!isWallTerrain(cell))
        return false;
    QVarLengthArray<QPoint, 16> piece{cell};
    QRect box(cell, cell);
    for (qsizetype next = 0; next < piece.size(); ++next) {
        for (const QPoint step : ringSteps) {
            const QPoint at = piece[next] + step;
            if (!isWallTerrain(at) || piece.contains(at))
                continue;
            box |= QRect(at, at);
            if (std::max(box.width(), box.height()) > pillarSide)
                return true;
            piece.append(at);
        }
    }
    return false;
}

bool Ground::isDeadEnd(QPoint cell) const
{
    return std::ranges::any_of(sideSteps, [&](QPoint ahead) { return endsPassage(cell, ahead); });
}

bool Ground::endsPassage(QPoint cell, QPoint ahead) const
{
    const int widest = m_body.width + 2;
    if (isOpen(cell + ahead))
        return false;
    const QPoint across = ahead.transposed();
    const auto reach = [&](QPoint step) {
        int count = 0;
        while (count < widest && isOpen(cell + step * (count + 1)))
            ++count;
        return count;
    };
    const int before = reach(-across);
    const int after = reach(across);
    if (before + after >= widest || before != (before + after) / 2)
        return false;
    for (int place = -before; place <= after; ++place) {
        if (isOpen(cell + across * place + ahead) || !isOpen(cell + across * place - ahead))
            return false;
    }
    // A passage is at least as long as it is wide.
    for (int back = 1; back <= before + after; ++back) {
        for (int place = -before - 1; place <= after + 1; ++place) {
            if (isOpen(cell + across * place - ahead * back) !=
                (place >= -before && place <= after))
                return false;
        }
    }
    return true;
}

bool Ground::isCorner(QPoint cell) const
{
    const auto hasWallAcross = [&](QPoint step) {
        return isWall(cell + step) || isWall(cell - step);
    };
    return hasWallAcross({1, 0}) && hasWallAcross({0, 1});
}

bool Ground::isByWall(QPoint cell) const
{
    return std::ranges::any_of(sideSteps, [&](QPoint step) { return isWall(cell + step); });
}

bool Ground::isInTheOpen(QPoint cell) const
{
    return std::ranges::all_of(ringSteps, [&](QPoint step) { return isOpen(cell + step); });
}

} // namespace mapwright::scatter
