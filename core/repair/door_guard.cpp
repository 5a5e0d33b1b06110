#include "core/repair/door_guard.h"

#include "core/grid/shapes.h"
#include "core/movement/board.h"
#include "core/movement/placement.h"

namespace mapwright {

QRegion wallsGuardingDoors(const Report& built, const Report& present)
{
    const Regions areas =
        built.board->regionsBetween(built.board->piecesWith(EntityType::Role::LockedDoor));
    const Board& board = *present.board;
    const QRect bounds = board.traits().bounds();
    QSet<int> blocked;
    QSet<int> cutOff;
    forEachCell(bounds, [&](QPoint cell) {
        if (!board.has(cell, Board::Floor))
            blocked.insert(areas.at(cell));
        else if (present.regions.at(cell) != present.mainRegion)
            cutOff.insert(areas.at(cell));
    });
    const QSet<int> severed = blocked & cutOff;

    const auto steps = neighbourSteps(board.connectivity());
    Raster<quint8> walls(bounds);
    forEachCell(bounds, [&](QPoint cell) {
        const auto isInOtherArea = [&](QPoint step) {
            const int area = areas.at(cell + step);
            return area >= 0 && !severed.contains(area);
        };
        walls[cell] =
            quint8(!board.has(cell, Board::Floor) && std::ranges::any_of(steps, isInOtherArea));
    });
    return shapes::fromMask(walls);
}

QList<QRect> doorwaysNear(const Board& board, QPoint cell)
{
    constexpr int radius = 6;
    const int maximumLength = 2 * board.movement().width + 1;
    QRegion taken;
    for (const Board::Piece& piece : board.pieces())
        taken += piece.cells;

    QList<QRect> doorways;
    forEachCell(QRect(cell, cell).adjusted(-radius, -radius, radius, radius), [&](QPoint first) {
        for (const QPoint step : {QPoint(0, 1), QPoint(1, 0)}) {
            int length = 0;
            while (length <= maximumLength && board.has(first + length * step, Board::Floor))
                ++length;
            const QRect gap(first, first + (length - 1) * step);
            if (length >= board.movement().width && length <= maximumLength &&
                !board.has(first - step, Board::Floor) && !taken.intersects(gap))
                doorways.append(gap);
        }
    });
    std::ranges::stable_sort(doorways, {}, [&](const QRect& gap) {
        return std::pair(gap.width() + gap.height(), (gap.center() - cell).manhattanLength());
    });
    return doorways;
}

} // namespace mapwright
