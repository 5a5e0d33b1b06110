#include "plan.h"

namespace mapwright::mines {

namespace {

/// Returns the column at which the way leaves a row that it enters at `entry`.
int pickEnd(int entry, int columns, bool mayDropAtOnce, Random& random)
{
    if (columns == 1 || (mayDropAtOnce && random.chance(Share(10))))
        return entry;
    return (entry + 1 + int(random.below(columns - 1))) % columns;
}

} // namespace

std::vector<Slot> planRooms(const QRect& area, QSize roomSize, Share sideRooms, Random& random)
{
    const int columns = std::max(area.width() / roomSize.width(), 1);
    const int rows = std::max(area.height() / roomSize.height(), 1);
    // A room that is too high loses its ceiling, not its floor.
    const int spareRows = area.height() - rows * roomSize.height();
    const QPoint corner = area.topLeft() + QPoint((area.width() - columns * roomSize.width()) / 2,
                                                  std::min(spareRows, spareRows / 2));

    std::vector<Slot> rooms;
    int entry = int(random.below(columns));
    int depth = 0;
    for (int row = 0; row < rows; ++row) {
        const bool isLast = row == rows - 1;
        const int end = pickEnd(entry, columns, row > 0 && !isLast, random);
        const auto [left, right] = std::minmax(entry, end);
        int first = left;
        int last = right;
        // Nothing lies behind the exit.
        while (first > 0 && !(isLast && first == end) && random.chance(sideRooms))
            --first;
        while (last < columns - 1 && !(isLast && last == end) && random.chance(sideRooms))
            ++last;
        for (int column = first; column <= last; ++column) {
            rooms.push_back(
                {.cells = {corner + QPoint(column * roomSize.width(), row * roomSize.height()),
                           roomSize},
                 .depth = depth + std::abs(column - entry),
                 .isOnWay = column >= left && column <= right,
                 .hasStart = row == 0 && column == entry,
                 .hasExit = isLast && column == end,
                 .opensLeft = column > first,
                 .opensRight = column<last, .opensUp = row> 0 && column == entry,
                 .opensDown = !isLast && column == end});
        }
        depth += right - left + 1;
        entry = end;
    }
    return rooms;
}

} // namespace mapwright::mines
