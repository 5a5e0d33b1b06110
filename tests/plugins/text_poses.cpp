#include "tests/plugins/text_poses.h"

namespace mapwright::test {

Rows rowsOf(const Prefab& prefab)
{
    Grid<Cell> cells(prefab.cells.size());
    cells.write(prefab.cells);
    return rowsOf(cells, prefab.entities);
}

Rows turnedRows(Rows rows, int quarters, bool mirrored)
{
    if (mirrored) {
        for (QString& row : rows)
            std::ranges::reverse(row);
    }
    for (int turn = 0; turn < quarters; ++turn) {
        Rows turned(rows[0].size());
        for (const QString& row : std::as_const(rows)) {
            for (int x = 0; x < row.size(); ++x)
                turned[x].prepend(row[x]);
        }
        rows = turned;
    }
    return rows;
}

} // namespace mapwright::test
