#include "core/grid/grid.h"
#include "tests/core/fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class GridTest : public QObject {
    Q_OBJECT

    static constexpr int blank = 7;

    /// Makes the same random edit, which may reach outside, to both.
    static void edit(Random& random, Grid<int>& grid, Raster<int>& plain, int values = 3)
    {
        const QRect around = plain.bounds().adjusted(-3, -3, 3, 3);
        Raster<int> patch(rectWithin(random, around));
        for (int& value : patch.values())
            value = between(random, blank, blank + values - 1);
        if (random.below(2) == 0) {
            grid.write(patch);
        } else {
            forEachCell(patch.bounds(), [&](QPoint cell) { grid.set(cell, patch[cell]); });
        }
        forEachCell(patch.bounds(), [&](QPoint cell) {
            if (plain.contains(cell))
                plain[cell] = patch[cell];
        });
    }

    static Raster<int> plainRead(const Raster<int>& plain, const QRect& rect)
    {
        Raster<int> part(rect);
        forEachCell(rect, [&](QPoint cell) { part[cell] = plain.valueOr(cell, blank); });
        return part;
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QSize>("size");
        for (const QSize size : {QSize(1, 1), QSize(64, 64), QSize(65, 3), QSize(130, 129)})
            QTest::addRow("%dx%d", size.width(), size.height()) << size;
    }

    void readsAsAPlainArray()
    {
        QFETCH_GLOBAL(QSize, size);
        Random random(1);
        Grid<int> grid(size, blank);
        Raster<int> plain(size, blank);
        for (int round = 0; round < 40; ++round) {
            edit(random, grid, plain);
            QCOMPARE(grid.read(grid.bounds()), plain);
            const QRect rect = rectWithin(random, plain.bounds().adjusted(-70, -70, 70, 70));
            Raster<int> expected = plainRead(plain, rect);
            QCOMPARE(grid.read(rect), expected);
            QCOMPARE(grid.at(rect.topLeft()), expected[rect.topLeft()]);
            expected.moveTo({});
            QCOMPARE(grid.cropped(rect).read(expected.bounds()), expected);
        }
    }

    void aPackedGridReadsAsAPlainArray()
    {
        QFETCH_GLOBAL(QSize, size);
        Random random(3);
        // The counts need each number of bits, and the last one is too many to pack.
        for (const int values : {1, 2, 4, 7, 16, 30, 60, 100, 255, 1000}) {
            Grid<int> grid(size, blank);
            Raster<int> plain(size, blank);
            for (int round = 0; round < 6; ++round) {
                if (round == values % 3)
                    grid.pack();
                const Grid<int> copy = grid;
                const Raster<int> before = plain;
                edit(random, grid, plain, values);
                QCOMPARE(grid.read(grid.bounds()), plain);
                QCOMPARE(copy.read(copy.bounds()), before);
                QCOMPARE(grid == copy, plain == before);
                const QRect rect = rectWithin(random, plain.bounds());
                QCOMPARE(grid.read(rect), plainRead(plain, rect));
                QCOMPARE(grid.at(rect.center()), plain[rect.center()]);
                Grid<int> unpacked(size, blank);
                unpacked.write(plain);
                QVERIFY(grid == unpacked);
            }
        }
    }

    void aPackedGridOfFewValuesIsSmall()
    {
        Random random(4);
        Raster<int> plain(QSize(128, 128));
        for (int& value : plain.values())
            value = between(random, 1, 3);
        Grid<int> written(plain.size());
        written.pack();
        Grid<int> set = written;
        written.write(plain);
        forEachCell(plain.bounds(), [&](QPoint cell) { set.set(cell, plain[cell]); });
        // Two bits for a cell, in place of 32.
        for (const Grid<int>& grid : {written, set, written.cropped({1, 1, 127, 127})})
            QVERIFY(grid.bytesNotSharedWith({}) < qint64(plain.values().size_bytes()) / 12);
    }

    void aLargeRasterStartsAsZerosAndCopiesAsAValue()
    {
        const QPoint last(1030, 1030);
        Raster<int> raster(QRect({}, last));
        QVERIFY(raster.values().size_bytes() > largeBlockBytes);
        QCOMPARE(std::ranges::count(raster.values(), 0), std::ssize(raster.values()));
        raster[last] = 5;
        const Raster<int> copy = raster;
        QVERIFY(copy == raster);
        raster = Raster<int>(raster.bounds(), 6);
        QCOMPARE(copy[last], 5);
        QCOMPARE(raster[last], 6);
    }

    void copiesStayAsTheyWereAndKnowWhatDiffers()
    {
        QFETCH_GLOBAL(QSize, size);
        Random random(2);
        Grid<int> grid(size, blank);
        Raster<int> plain(size, blank);
        for (int round = 0; round < 40; ++round) {
            const Grid<int> copy = grid;
            const Raster<int> before = plain;
            edit(random, grid, plain);
            QCOMPARE(copy.read(copy.bounds()), before);
            QCOMPARE(copy == grid, before == plain);

            QRegion reported;
            for (const QRect& rect : grid.differences(copy))
                reported += rect;
            QRect changed;
            QRect used;
            forEachCell(plain.bounds(), [&](QPoint cell) {
                if (plain[cell] != blank)
                    used |= QRect(cell, cell);
                if (plain[cell] != before[cell]) {
                    changed |= QRect(cell, cell);
                    QVERIFY(reported.contains(cell));
                }
            });
            QCOMPARE(reported.boundingRect(), changed);
            QCOMPARE(grid.usedBounds(), used);
        }
    }

    void equalsABlankGridOnceCleared()
    {
        QFETCH_GLOBAL(QSize, size);
        Grid<int> grid(size, blank);
        grid.set(grid.bounds().bottomRight(), 1);
        QVERIFY(grid != Grid<int>(size, blank));
        grid.set(grid.bounds().bottomRight(), blank);
        QCOMPARE(grid, Grid<int>(size, blank));
    }
};

MAPWRIGHT_SUITE(GridTest)

} // namespace mapwright::test

#include "grid_test.moc"
