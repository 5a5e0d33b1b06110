#include "core/analysis/metrics.h"
#include "core/analysis/structure.h"
#include "core/movement/surface.h"
#include "tests/core/fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class MetricsTest : public QObject {
    Q_OBJECT

    static QList<QPoint> neighboursIn(const Raster<quint8>& cells, QPoint cell, bool joinsCorners)
    {
        QList<QPoint> found;
        for (const QPoint step : std::span(compassSteps).first(joinsCorners ? 8 : 4)) {
            if (cells.valueOr(cell + step, 0) != 0)
                found.append(cell + step);
        }
        return found;
    }

    static int areasIn(Raster<quint8> cells, bool joinsCorners)
    {
        int areas = 0;
        forEachCell(cells.bounds(), [&](QPoint first) {
            areas += cells[first];
            for (QList<QPoint> open{first}; !open.isEmpty();) {
                if (const QPoint cell = open.takeLast(); std::exchange(cells[cell], 0) != 0)
                    open += neighboursIn(cells, cell, joinsCorners);
            }
        });
        return areas;
    }

    static Metrics measured(const QByteArray& rows, const Legend& legend = Legend::standard())
    {
        const Level level = levelOf(rows);
        return measureLevel(legend, level, checkLevel(legend, level));
    }

private slots:
    void chokePointsAndDeadEndsMatchTheirDefinitions()
    {
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            const bool joinsCorners = round % 2 == 0;
            Level level =
                levelOf(randomRows(random, sizeUpTo(random, 8), joinsCorners ? ".#" : "..#"));
            level.rules.movement = {joinsCorners, joinsCorners};
            Raster<quint8> cells = walkableCells(Legend::standard(), level);
            const int areas = areasIn(cells, joinsCorners);
            std::vector<QPoint> chokes;
            std::vector<QPoint> ends;
            forEachCell(cells.bounds(), [&](QPoint cell) {
                if (std::exchange(cells[cell], 0) == 0)
                    return;
                if (areasIn(cells, joinsCorners) > areas)
                    chokes.push_back(cell);
                if (neighboursIn(cells, cell, joinsCorners).size() == 1)
                    ends.push_back(cell);
                cells[cell] = 1;
            });
            const NavGrid navGrid(Legend::standard(), level);
            QCOMPARE(chokePoints(navGrid), chokes);
            QCOMPARE(deadEnds(navGrid), ends);
        }
    }

    void regionsAndLoopsMatchEulersFormula()
    {
        Random random(2);
        for (int round = 0; round < 30; ++round) {
            // Wider than the cells that fit in one machine word.
            const QByteArray rows = randomRows(random, {between(random, 60, 135), 6}, "...#");
            const Raster<quint8> cells = walkableCells(Legend::standard(), levelOf(rows));
            int euler = 0;
            forEachCell(cells.bounds(), [&](QPoint at) {
                const int right = cells.valueOr(at + QPoint(1, 0), 0);
                const int below = cells.valueOr(at + QPoint(0, 1), 0);
                euler += cells[at] *
                         (1 - right - below + right * below * cells.valueOr(at + QPoint(1, 1), 0));
            });
            const Metrics metrics = measured(rows);
            QCOMPARE(metrics["regions"], areasIn(cells, false));
            QCOMPARE(metrics["loops"], areasIn(cells, false) - euler);
            QCOMPARE(Regions(cells, Connectivity::Eight).count(), areasIn(cells, true));
        }
    }

    void doorwaysPartRooms()
    {
        const QByteArray rows = "...#...###.../.@.+.M.....>./...#.M.###...";
        const Metrics metrics = measured(rows);
        QCOMPARE(metrics["rooms"], 3);
        QCOMPARE(metrics["monster"], 2);
        QCOMPARE(metrics["treasure"], 0);
        QCOMPARE(metrics["openness"], 0.7949);
        const RoomAdjacency graph = roomGraph(NavGrid(Legend::standard(), levelOf(rows)));
        QCOMPARE(graph.links,
                 (QList<QLine>{{1, 1, 3, 1}, {5, 1, 3, 1}, {5, 1, 8, 1}, {11, 1, 8, 1}}));
    }

    void anEntityTypeCannotTakeAMetricsName()
    {
        Legend legend = Legend::standard();
        legend.entityTypes.append({.key = "rooms"});
        const Metrics metrics = measured(".../.../...", legend);
        QCOMPARE(metrics["rooms"], 1);
        QCOMPARE(metrics["entity_rooms"], 0);
        QCOMPARE(metrics.size(), metricInfos(legend).size());
        QVERIFY(metricsJson(metrics)["path_length"].isNull());
    }
};

MAPWRIGHT_SUITE(MetricsTest)

} // namespace mapwright::test

#include "metrics_test.moc"
