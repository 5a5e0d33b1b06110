#include "core/grid/shapes.h"
#include "tests/core/fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class ShapesTest : public QObject {
    Q_OBJECT

    static QByteArray pictureOf(const QRegion& region)
    {
        const QRect box = region.boundingRect();
        QByteArrayList rows(box.height());
        forEachCell(box, [&](QPoint cell) {
            rows[cell.y() - box.top()] += region.contains(cell) ? 'x' : '.';
        });
        return rows.join('/');
    }

private slots:
    void lineIsAShortestWalkAlongTheTrueLine()
    {
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            const QPoint from = cellWithin(random, {-9, -9, 19, 19});
            const QPoint way = cellWithin(random, {-9, -9, 19, 19});
            const QList<QPoint> cells = shapes::line(from, from + way);
            QCOMPARE(cells.size(), way.manhattanLength() + 1);
            QCOMPARE(cells.first(), from);
            QCOMPARE(cells.last(), from + way);
            for (qsizetype index = 1; index < cells.size(); ++index) {
                QCOMPARE((cells[index] - cells[index - 1]).manhattanLength(), 1);
                // The true line passes through the cell's square.
                const QPoint offset = cells[index] - from;
                QVERIFY(2 * std::abs(offset.x() * way.y() - offset.y() * way.x()) <=
                        way.manhattanLength());
            }
        }
    }

    void ellipseFillsItsBoxSymmetrically()
    {
        forEachCell(QRect(1, 1, 20, 20), [](QPoint sides) {
            const QRect box(-3, 5, sides.x(), sides.y());
            const QRegion ellipse = shapes::ellipse(box);
            QCOMPARE(ellipse.boundingRect(), box);
            const QPoint opposite = box.topLeft() + box.bottomRight();
            forEachCell(ellipse, [&](QPoint cell) {
                QVERIFY(ellipse.contains(QPoint(opposite.x() - cell.x(), cell.y())));
                QVERIFY(ellipse.contains(QPoint(cell.x(), opposite.y() - cell.y())));
            });
        });
    }

    void brushesLieAboutTheOrigin()
    {
        QCOMPARE(shapes::brush(1, true), QRegion(0, 0, 1, 1));
        QCOMPARE(shapes::brush(4, false), QRegion(-1, -1, 4, 4));
        QCOMPARE(pictureOf(shapes::brush(3, true)), ".x./xxx/.x.");
        QCOMPARE(pictureOf(shapes::brush(5, true)), ".xxx./xxxxx/xxxxx/xxxxx/.xxx.");
        QCOMPARE(shapes::stroke(shapes::brush(3, false), {0, 0}, {20, 0}), QRegion(-1, -1, 23, 3));
    }

    void maskAndOutlineMatchTheirDefinitions()
    {
        Random random(2);
        for (int round = 0; round < 100; ++round) {
            Raster<quint8> mask(rectWithin(random, {-9, -9, 25, 25}));
            for (quint8& value : mask.values())
                value = quint8(random.below(9));
            QRegion cells;
            QRegion rim;
            forEachCell(mask.bounds(), [&](QPoint cell) {
                if (mask[cell] == 0)
                    return;
                cells += QRect(cell, cell);
                forEachCell(QRect(-1, -1, 3, 3), [&](QPoint step) {
                    if (mask.valueOr(cell + step, 0) == 0)
                        rim += QRect(cell, cell);
                });
            });
            // Equal regions may be cut into different rectangles.
            QCOMPARE(shapes::fromMask(mask) ^ cells, QRegion());
            QCOMPARE(shapes::outline(cells) ^ rim, QRegion());
            for (const QRegion& region : {cells, shapes::fromMask(mask)}) {
                forEachCell(mask.bounds().adjusted(-1, -1, 1, 1), [&](QPoint cell) {
                    QCOMPARE(shapes::covers(region, cell), mask.valueOr(cell, 0) != 0);
                });
            }
        }
    }
};

MAPWRIGHT_SUITE(ShapesTest)

} // namespace mapwright::test

#include "shapes_test.moc"
