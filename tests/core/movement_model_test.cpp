#include "core/analysis/check.h"
#include "core/analysis/reachability.h"
#include "core/grid/flood.h"
#include "core/movement/route_search.h"
#include "core/movement/top_down.h"
#include "tests/core/fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

/// Walks sideways, and drops one or two rows, through walls too. It can never go up.
class DownhillMovement : public MovementModel {
public:
    static QList<QPoint> moves() { return {{1, 0}, {-1, 0}, {0, 1}, {0, 2}}; }

    Body body() const override { return {1, 0}; }
    bool standsOnAllFloor() const override { return true; }
    Raster<quint8> positionsOn(const Raster<quint8>& cells, quint8) const override { return cells; }
    Connectivity floorConnectivity() const override { return Connectivity::Four; }
    Connectivity zoneConnectivity() const override { return Connectivity::Row; }

    Targets movesFrom(const Positions& positions, QPoint from) const override
    {
        Targets targets;
        for (const QPoint move : moves()) {
            if (positions.isOpen(from + move))
                targets.append(from + move);
        }
        return targets;
    }
};

class MovementModelTest : public QObject {
    Q_OBJECT

    /// The minimum number of moves to each cell, found by updating all cells until nothing changes.
    static Raster<int> plainDistances(const QByteArrayList& rows, QPoint start,
                                      const QList<QPoint>& moves)
    {
        Raster<int> distances(QSize(int(rows.first().size()), int(rows.size())), unreached);
        distances[start] = 0;
        for (bool hasChanged = true; std::exchange(hasChanged, false);) {
            forEachCell(distances.bounds(), [&](QPoint from) {
                for (const QPoint move : distances[from] == unreached ? QList<QPoint>() : moves) {
                    const QPoint to = from + move;
                    if (distances.contains(to) && rows[to.y()][to.x()] != '#' &&
                        (distances[to] == unreached || distances[to] > distances[from] + 1)) {
                        distances[to] = distances[from] + 1;
                        hasChanged = true;
                    }
                }
            });
        }
        return distances;
    }

private slots:
    void theChecksFollowDirectedMoves()
    {
        Random random(11);
        int finished = 0;
        int trapped = 0;
        for (int round = 0; round < 300; ++round) {
            QByteArrayList rows = randomRows(random, {9, 8}, "....##").split('/');
            const QPoint start = cellWithin(random, {0, 0, 9, 3});
            const QPoint exit = cellWithin(random, {0, 3, 9, 5});
            rows[start.y()][start.x()] = '@';
            rows[exit.y()][exit.x()] = '>';
            const auto model = std::make_shared<DownhillMovement>();
            const Report report =
                findProblems(Legend::standard(), levelOf(rows.join('/')), model, {});
            const NavWorld& world = *report.navWorld;
            const Reachability& reach = *report.reachability;
            bool hasTrap = false;

            const Raster<int> expected = plainDistances(rows, start, DownhillMovement::moves());
            auto endingAtExit = rows;
            endingAtExit[exit.y()][exit.x()] = '#';
            const Raster<int> beforeExit =
                plainDistances(endingAtExit, start, DownhillMovement::moves());
            QVERIFY(walkingDistances(world, 0) == expected);
            QCOMPARE(reach.reachesExit(), expected[exit] != unreached);
            forEachCell(expected.bounds(), [&](QPoint cell) {
                QCOMPARE(reach.touches(reach.reached(), cell), expected[cell] != unreached);
                if (expected[cell] == unreached || !reach.reachesExit())
                    return;
                const bool isTrap =
                    beforeExit[cell] != unreached &&
                    plainDistances(rows, cell, DownhillMovement::moves())[exit] == unreached;
                QCOMPARE(reach.trapOf(reach.nodeAt(cell)) >= 0, isTrap);
                trapped += int(isTrap);
                hasTrap |= isTrap;
            });
            QCOMPARE(report.has(ProblemKind::UnreachableExit), expected[exit] == unreached);
            QCOMPARE(report.has(ProblemKind::SoftLock), hasTrap);
            if (!reach.reachesExit())
                continue;

            ++finished;
            const Route route = routeOf(world, findRoute(world).value());
            QCOMPARE(route.steps(), expected[exit]);
            for (qsizetype step = 1; step < route.positions.size(); ++step)
                QVERIFY(DownhillMovement::moves().contains(route.positions[step] -
                                                           route.positions[step - 1]));
        }
        QVERIFY(finished > 50 && trapped > 50);
    }

    void topDownsShortcutsEqualTheGeneralForms()
    {
        Random random(12);
        for (int round = 0; round < 200; ++round) {
            const TopDownMovement model({.diagonal = round % 3 > 0, .cutsCorners = round % 3 > 1});
            constexpr quint8 inZone = 1;
            constexpr quint8 single = 2;
            Raster<quint8> cells(sizeUpTo(random, 10));
            QList<QPoint> singles;
            forEachCell(cells.bounds(), [&](QPoint at) {
                cells[at] = random.pick(QList<quint8>{0, 0, inZone, inZone, inZone, single});
                if (cells[at] == single)
                    singles.append(at);
            });
            Grid<quint8> grid(cells.size());
            grid.write(cells);
            const Positions positions{grid, inZone | single, single};
            const Regions zones(cells, model.zoneConnectivity(), inZone);

            QSet<std::pair<QPoint, QPoint>> quick;
            QSet<std::pair<QPoint, QPoint>> general;
            model.forEachMoveBetweenZones(positions, zones, singles, [&](QPoint from, QPoint to) {
                quick.insert({from, to});
            });
            model.MovementModel::forEachMoveBetweenZones(positions, zones, singles,
                                                         [&](QPoint from, QPoint to) {
                                                             general.insert({from, to});
                                                         });
            QCOMPARE(quick, general);
            QVERIFY(model.distancesFrom({{}}, cells) ==
                    model.MovementModel::distancesFrom({{}}, cells));
        }
    }
};

MAPWRIGHT_SUITE(MovementModelTest)

} // namespace mapwright::test

#include "movement_model_test.moc"
