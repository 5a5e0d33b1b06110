#include "core/grid/regions.h"
#include "core/grid/shapes.h"
#include "core/model/cell.h"
#include "tests/core/fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class RegionsTest : public QObject {
    Q_OBJECT

    static Raster<quint8> randomMask(Random& random)
    {
        Raster<quint8> mask(sizeUpTo(random, 40));
        const Share density(between(random, 0, 10) * 10);
        for (quint8& value : mask.values())
            value = random.chance(density);
        return mask;
    }

    /// Each area's cells, the areas in reading order.
    static QList<QList<QPoint>> floodFill(Raster<quint8> unvisited)
    {
        QList<QList<QPoint>> areas;
        forEachCell(unvisited.bounds(), [&](QPoint first) {
            QList<QPoint> area;
            for (QList<QPoint> open{first}; !open.isEmpty();) {
                const QPoint cell = open.takeLast();
                if (unvisited.valueOr(cell, 0) == 0)
                    continue;
                unvisited[cell] = 0;
                area.append(cell);
                for (const QPoint step : sideSteps)
                    open.append(cell + step);
            }
            if (!area.isEmpty())
                areas.append(area);
        });
        return areas;
    }

private slots:
    void aMaskMayLieAnywhere()
    {
        Random random(5);
        for (int round = 0; round < 50; ++round) {
            Raster<quint8> mask = randomMask(random);
            const Regions atOrigin(mask);
            const QPoint shift = cellWithin(random, {-70, -70, 140, 140});
            mask.moveTo(shift);
            const Regions moved(mask);
            const Raster<int> numbers = moved.numbers();
            forEachCell(mask.bounds(), [&](QPoint cell) {
                QCOMPARE(moved.at(cell), atOrigin.at(cell - shift));
                QCOMPARE(numbers[cell], moved.at(cell));
            });
            for (int number = 0; number < moved.count(); ++number) {
                QCOMPARE(moved.all()[number].first, atOrigin.all()[number].first + shift);
                QCOMPARE(moved.all()[number].bounds,
                         atOrigin.all()[number].bounds.translated(shift));
            }
        }
    }

    void matchAFloodFill()
    {
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            const Raster<quint8> mask = randomMask(random);
            const QList<QList<QPoint>> areas = floodFill(mask);
            const Regions regions(mask);
            QCOMPARE(regions.count(), areas.size());

            Raster<int> numbers(mask.bounds().adjusted(-1, -1, 1, 1), -1);
            for (int number = 0; number < areas.size(); ++number) {
                for (const QPoint cell : areas[number])
                    numbers[cell] = number;
                const Regions::Region& region = regions.all()[number];
                QCOMPARE(region.cellCount, areas[number].size());
                QCOMPARE(region.bounds, QPolygon(areas[number]).boundingRect());
                QVERIFY(areas[number].contains(region.anchor));
            }
            forEachCell(numbers.bounds(),
                        [&](QPoint cell) { QCOMPARE(regions.at(cell), numbers[cell]); });
        }
    }

    void fillToolTakesTheAreaUnderItsSeed()
    {
        Random random(2);
        for (int round = 0; round < 100; ++round) {
            const Raster<quint8> mask = randomMask(random);
            const QPoint seed = cellWithin(random, mask.bounds());
            QRegion expected;
            for (const QList<QPoint>& area : floodFill(shapes::sameAs(mask, seed))) {
                for (const QPoint cell : area.contains(seed) ? area : QList<QPoint>())
                    expected += QRect(cell, cell);
            }
            QCOMPARE(shapes::joinedTo(shapes::sameAs(mask, seed), seed) ^ expected, QRegion());
        }
    }
};

MAPWRIGHT_SUITE(RegionsTest)

} // namespace mapwright::test

#include "regions_test.moc"
