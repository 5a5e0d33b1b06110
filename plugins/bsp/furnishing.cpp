#include "furnishing.h"

namespace mapwright::bsp {

namespace {

/// Returns pillar coordinates, evenly spaced from both ends of a side towards its middle. Leaves an
/// aisle along the walls.
std::vector<int> pillarPlaces(int first, int last, int characterWidth)
{
    const int spacing = characterWidth + 2;
    const int aisle = std::max(characterWidth, last - first >= 7 ? 2 : 1);
    std::vector<int> places;
    for (int low = first + aisle, high = last - aisle; high - low > characterWidth || high == low;
         low += spacing, high -= spacing) {
        places.push_back(low);
        places.push_back(high);
    }
    return places;
}

} // namespace

void addPillars(WallCarver& carver, const QRect& room, int characterWidth)
{
    if (room.width() < 6 || room.height() < 6)
        return;
    const std::vector<int> columns = pillarPlaces(room.left(), room.right(), characterWidth);
    const std::vector<int> rows = pillarPlaces(room.top(), room.bottom(), characterWidth);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < columns.size(); ++column) {
            // The first two rows and columns are the outermost, so this makes a ring of pillars.
            if (row < 2 || column < 2)
                carver.fill({columns[column], rows[row]}, carver.wall());
        }
    }
}

void addPool(WallCarver& carver, const QRect& room, Cell water, int characterWidth)
{
    const int across = std::max({2, characterWidth, room.width() / 3});
    const int down = std::max({2, characterWidth, room.height() / 3});
    const QRect pool = room.adjusted(across, down, -across, -down);
    if (pool.width() >= 2 && pool.height() >= 2)
        forEachCell(pool, [&](QPoint cell) { carver.fill(cell, water); });
}

void cutCorners(Generation& generation, WallCarver& carver, const QRect& room)
{
    if (room.width() < 5 || room.height() < 5)
        return;
    const std::array corners{room.topLeft(), room.topRight(), room.bottomLeft(),
                             room.bottomRight()};
    for (const QPoint corner : corners) {
        for (const QPoint step : sideSteps) {
            if (!room.contains(corner + step) && generation.cells()[corner + step] != carver.wall())
                return;
        }
    }
    for (const QPoint corner : corners)
        carver.fill(corner, carver.wall());
}

void placeDoor(Generation& generation, const WallCarver& carver, QPoint cell, Cell door)
{
    Raster<Cell>& cells = generation.cells();
    const auto isWallAcross = [&](QPoint step) {
        return cells[cell + step] == carver.wall() && cells[cell - step] == carver.wall();
    };
    bool isCrowded = false;
    forEachCell(QRect(cell, cell).adjusted(-2, -2, 2, 2) & cells.bounds(),
                [&](QPoint near) { isCrowded = isCrowded || cells[near] == door; });
    if (!isCrowded && (isWallAcross({1, 0}) || isWallAcross({0, 1})))
        cells[cell] = door;
}

} // namespace mapwright::bsp
