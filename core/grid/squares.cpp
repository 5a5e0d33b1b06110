#include "core/grid/squares.h"

namespace mapwright {

Raster<quint8> squaresWithin(const Raster<quint8>& cells, quint8 bit, int side)
{
    Raster<quint8> corners(cells.bounds());
    // For each column, the number of consecutive rows, from the current row down, that have a run
    // of at least `side` cells starting in that column.
    std::vector<int> depths(cells.width());
    for (int y = cells.height() - 1; y >= 0; --y) {
        const auto row = cells.row(y);
        const auto result = corners.row(y);
        for (int x = cells.width() - 1, length = 0; x >= 0; --x) {
            length = (row[x] & bit) != 0 ? length + 1 : 0;
            depths[x] = length >= side ? depths[x] + 1 : 0;
            result[x] = depths[x] >= side ? bit : 0;
        }
    }
    return corners;
}

Raster<quint8> cellsOfSquares(Raster<quint8> corners, int side)
{
    std::vector<int> rowsLeft(corners.width());
    for (int y = 0; y < corners.height(); ++y) {
        const auto row = corners.row(y);
        for (int x = 0, columnsLeft = 0; x < corners.width(); ++x) {
            columnsLeft = row[x] != 0 ? side : columnsLeft - 1;
            rowsLeft[x] = columnsLeft > 0 ? side : rowsLeft[x] - 1;
            row[x] = rowsLeft[x] > 0 ? 1 : 0;
        }
    }
    return corners;
}

} // namespace mapwright
