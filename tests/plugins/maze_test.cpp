#include "tests/plugins/survey.h"
#include "tests/support/suite.h"

#include <QTest>

namespace mapwright::test {

namespace {

/// Edges minus vertices, plus one, in the graph of the open cells. 0 for a connected tree.
qsizetype cycleCount(const Rows& rows)
{
    const QList<QPoint> cells = survey::openCells(rows);
    qsizetype ends = 0;
    for (const QPoint cell : cells)
        ends += survey::openSides(rows, cell);
    return ends / 2 - cells.size() + 1;
}

qsizetype mazeDeadEnds(const Rows& rows)
{
    return std::ranges::count_if(survey::openCells(rows),
                                 [&](QPoint cell) { return survey::openSides(rows, cell) == 1; });
}

} // namespace

class MazeTest : public QObject {
    Q_OBJECT

private slots:
    void withoutLoopsItIsASpanningTree()
    {
        Trial trial("maze", {21, 15});
        for (int seed = 1; seed <= 30; ++seed) {
            trial.set({{"branching", seed * 7 % 101}, {"straightness", seed * 31 % 101}});
            const Rows rows = survey::shownRows(trial, seed);
            QCOMPARE(survey::regionCount(rows), 1);
            QCOMPARE(cycleCount(rows), 0);
            QCOMPARE(survey::openCells(rows).size(), 2 * 10 * 7 - 1);
            QVERIFY(survey::isRimmedBy(rows, u'#'));
            QCOMPARE(cellsWith(rows, "@").size(), 1);
        }
    }

    void loopsOpenTheirShareOfTheDeadEnds()
    {
        for (const int percent : {25, 60, 100}) {
            Trial trial("maze");
            const qsizetype before = mazeDeadEnds(rowsOf(trial.run(percent).cells));
            const Rows rows = rowsOf(trial.set({{"loops", percent}}).run(percent).cells);
            // The last opening may join two dead ends.
            const qsizetype surplus = before - mazeDeadEnds(rows) - before * percent / 100;
            QVERIFY(surplus == 0 || surplus == 1);
            QVERIFY(cycleCount(rows) > 0);
        }
    }

    void widthsStretchTheSameMaze()
    {
        const Rows thin = rowsOf(Trial("maze", {13, 9}).set({{"loops", 30}}).run(5).cells);
        const auto repeats = [](qsizetype index, qsizetype count) {
            if (index == 0 || index == count - 1)
                return 1;
            return index % 2 == 1 ? 3 : 2;
        };
        Rows expected;
        for (qsizetype y = 0; y < thin.size(); ++y) {
            QString row;
            for (qsizetype x = 0; x < thin[y].size(); ++x)
                row += QString(repeats(x, thin[y].size()), thin[y][x]);
            expected += Rows(repeats(y, thin.size()), row);
        }
        Trial wide("maze", {30, 20});
        wide.set({{"loops", 30}, {"corridor_width", 3}, {"wall_width", 2}});
        QCOMPARE(rowsOf(wide.run(5).cells), expected);
    }

    void chambersAddNoWayAroundAWall()
    {
        Trial trial("maze");
        trial.set({{"chambers", 4}});
        for (quint64 seed = 1; seed <= 10; ++seed) {
            const Base base = trial.run(seed);
            QCOMPARE(ofType(base.objects, "room").size(), 4);
            QCOMPARE(survey::regionCount(rowsOf(base.cells)), 1);
            QCOMPARE(survey::regionCount(rowsOf(base.cells), "."), 1);
        }
    }

    void growsAroundLocksAndJoinsTheirDoors()
    {
        const Rows cell{"###+##", "#....#", "+....#", "######"};
        for (int seed = 1; seed <= 16; ++seed) {
            Trial trial("maze", {31, 23});
            const QPoint at(10 + seed % 4, 8 + seed / 4);
            trial.set({{"corridor_width", 1 + seed % 3}}).lock(at, cell);
            const Rows rows = rowsOf(trial.run(seed).cells);
            QCOMPARE(partOf(rows, {at, QSize(6, 4)}), cell);
            QCOMPARE(survey::regionCount(rows), 1);
            for (const QPoint door : cellsWith(cell, "+"))
                QCOMPARE(survey::openSides(rows, door + at), 2);
        }
    }

    void warnsIfNoCorridorFits()
    {
        QCOMPARE(Trial("maze", {5, 5}).set({{"corridor_width", 4}}).run(1).notices.size(), 1);
    }
};

MAPWRIGHT_SUITE(MazeTest)

} // namespace mapwright::test

#include "maze_test.moc"
