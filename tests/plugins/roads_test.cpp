#include "tests/plugins/survey.h"
#include "tests/support/suite.h"

#include <QTest>

namespace mapwright::test {

namespace {

/// An island with its castle and a few towns, where every cost is as the parameters say.
Trial roadsOnIsland(int towns)
{
    Trial trial("island", {26, 20});
    trial.set({{"towns", 0}, {"monsters", 0}, {"lakes", 4}, {"erosion_passes", 1}});
    survey::addStep(trial, "scatter", {{"entity", "town"}, {"count", towns}, {"spacing", 5}});
    return survey::addStep(trial, "roads", {{"winding", 0}, {"loops", 0}});
}

/// The minimum cost of the cells from `from` to `to` over `allowed` cells, by relaxing until
/// nothing changes; -1 if there is no path.
int minRoadCost(const Rows& ground, const QList<QPoint>& allowed, QPoint from, QPoint to)
{
    const auto costOf = [&](QPoint cell) {
        return QString("Tn").contains(charAt(ground, cell)) ? 12 : 4;
    };
    QHash<QPoint, int> costs{{from, costOf(from)}};
    for (bool isCheaper = true; std::exchange(isCheaper, false);) {
        for (const QPoint cell : allowed) {
            for (const QPoint step : sideSteps) {
                const int cost = costs.value(cell + step, 1 << 20) + costOf(cell);
                if (cost < costs.value(cell, 1 << 20)) {
                    costs[cell] = cost;
                    isCheaper = true;
                }
            }
        }
    }
    return costs.value(to, -1);
}

/// Two locked towns with a river between them, in a level that is otherwise water.
Trial townsAcross(int gap)
{
    Trial trial("island", {gap + 6, 3});
    trial.set({{"erosion", 100}, {"erosion_passes", 3}})
        .lock({1, 1}, {"o,"})
        .lock({gap + 3, 1}, {",o"});
    return survey::addStep(trial, "roads");
}

} // namespace

class RoadsTest : public QObject {
    Q_OBJECT

private slots:
    void aRoadTakesTheCheapestWay()
    {
        Trial trial = roadsOnIsland(1);
        trial.set({{"bridge", ""}});
        int linked = 0;
        for (quint64 seed = 1; seed <= 15; ++seed) {
            Trial before = trial;
            before.level.recipe.steps.removeLast();
            const Rows ground = rowsOf(before.run(seed).cells);
            const Base base = trial.run(seed);
            const QList<QPoint> ends = cellsWith(rowsOf(base.cells, base.objects), "Co");
            QCOMPARE(ends.size(), 2);
            const int minimum = minRoadCost(ground, survey::openCells(ground), ends[0], ends[1]);
            QCOMPARE(minRoadCost(ground, cellsWith(rowsOf(base.cells), ":"), ends[0], ends[1]),
                     minimum);
            QCOMPARE(base.notices.isEmpty(), minimum > 0);
            linked += int(minimum > 0);
        }
        QVERIFY(linked >= 10);
    }

    void oneNetworkReachesEveryPlaceAndClimbsNoMountain()
    {
        Trial trial = roadsOnIsland(6);
        int whole = 0;
        for (quint64 seed = 1; seed <= 15; ++seed) {
            const Base base = trial.run(seed);
            const Rows rows = rowsOf(base.cells, base.objects);
            QCOMPARE(cellsWith(rows, "^"), cellsWith(survey::rowsBeforeLastStep(trial, seed), "^"));
            QCOMPARE(survey::regionCount(rows, ",Tn^~") == 1, base.notices.isEmpty());
            whole += int(base.notices.isEmpty());
        }
        QVERIFY(whole >= 10);
    }

    void loopsOnlyAddRoads()
    {
        Trial trial = roadsOnIsland(6);
        const QList<QPoint> tree = cellsWith(rowsOf(trial.run(2).cells), ":=");
        const QList<QPoint> looped =
            cellsWith(rowsOf(trial.set({{"loops", 100}}).run(2).cells), ":=");
        QVERIFY(looped.size() > tree.size());
        QVERIFY(std::ranges::all_of(tree, [&](QPoint cell) { return looped.contains(cell); }));
    }

    void bridgesSpanNoMoreThanTheirLimit()
    {
        Trial near = townsAcross(6);
        QCOMPARE(survey::shownRows(near, 1),
                 (Rows{"~~~~~~~~~~~~", "~o,======,o~", "~~~~~~~~~~~~"}));
        Trial far = townsAcross(7);
        QCOMPARE(survey::shownRows(far, 1)[1], "~o,~~~~~~~,o~");
        QVERIFY(far.run(1).notices.last().message.contains("1 of 2"));
    }

    void neverBridgesLockedWater()
    {
        Trial trial = townsAcross(3);
        trial.lock({4, 1}, {"~"});
        QVERIFY(cellsWith(survey::shownRows(trial, 1), "=").isEmpty());
    }
};

MAPWRIGHT_SUITE(RoadsTest)

} // namespace mapwright::test

#include "roads_test.moc"
