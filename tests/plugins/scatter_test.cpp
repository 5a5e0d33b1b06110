#include "tests/plugins/survey.h"
#include "tests/support/suite.h"

#include <QTest>

namespace mapwright::test {

namespace {

Trial scatterIn(const QString& shaper, const QVariantMap& parameters)
{
    Trial trial(shaper, {35, 25});
    return survey::addStep(trial, "scatter", parameters);
}

} // namespace

class ScatterTest : public QObject {
    Q_OBJECT

private slots:
    void keepsItsCountSpacingAndDistances()
    {
        Trial trial = scatterIn(
            "bsp",
            {{"count", 4}, {"spacing", 5}, {"least_distance", 8}, {"greatest_distance", 40}});
        for (quint64 seed = 1; seed <= 15; ++seed) {
            const Rows rows = survey::shownRows(trial, seed);
            const QList<QPoint> monsters = cellsWith(rows, "M");
            QCOMPARE(monsters.size(), 4);
            const auto steps = survey::stepsFrom(rows, cellsWith(rows, "@").first());
            for (const QPoint one : monsters) {
                QVERIFY(steps.value(one) >= 8 && steps.value(one) <= 40);
                for (const QPoint other : monsters)
                    QVERIFY(one == other || QPoint::dotProduct(one - other, one - other) >= 25);
            }
        }
    }

    void theDensityIsAShareOfTheCellsOfThatTerrain()
    {
        Trial trial = scatterIn("island", {{"entity", "treasure"},
                                           {"on", "hills"},
                                           {"density", 30},
                                           {"spacing", 1},
                                           {"solid", false}});
        const QList<QPoint> hills = cellsWith(survey::rowsBeforeLastStep(trial, 1), "n");
        const QList<QPoint> treasure = cellsWith(survey::shownRows(trial, 1), "$");
        QVERIFY(!treasure.isEmpty());
        QCOMPARE(treasure.size(), hills.size() * 30 / 100);
        for (const QPoint cell : treasure)
            QVERIFY(hills.contains(cell));
    }

    void anAreaGetsTheWholeCount()
    {
        Trial trial = scatterIn(
            "island", {{"entity", "treasure"}, {"count", 5}, {"spacing", 1}, {"solid", false}});
        const QRect area(8, 8, 9, 9);
        trial.level.recipe.steps.last().area = area;
        QCOMPARE(cellsWith(partOf(survey::shownRows(trial, 1), area), "$").size(), 5);
    }

    void findsEachKindOfPlace_data()
    {
        QTest::addColumn<QString>("place");
        QTest::addColumn<Rows>("expected");
        QTest::newRow("dead ends")
            << "dead_ends" << Rows{"##########", "#....##.M#", "#....##..#", "#........#",
                                   "#....#.###", "######M###", "##########"};
        QTest::newRow("corners") << "corners"
                                 << Rows{"##########", "#M..M##MM#", "#....##..#", "#.......M#",
                                         "#M..M#.###", "######M###", "##########"};
        QTest::newRow("walls") << "walls"
                               << Rows{"##########", "#MMMM##MM#", "#M..M##MM#", "#M...MMMM#",
                                       "#MMMM#M###", "######M###", "##########"};
        QTest::newRow("open") << "open"
                              << Rows{"##########", "#....##..#", "#.MM.##..#", "#.MM.....#",
                                      "#....#.###", "######.###", "##########"};
    }

    void findsEachKindOfPlace()
    {
        QFETCH(QString, place);
        QFETCH(Rows, expected);
        Trial trial = survey::paintedTrial(
            Rows(expected).replaceInStrings("M", "."), "scatter",
            {{"place", place}, {"density", 100}, {"spacing", 1}, {"solid", false}});
        QCOMPARE(survey::shownRows(trial, 1), expected);
    }

    void blockingTerrainCutsNothingOff()
    {
        for (const QString shaper : {"bsp", "maze", "cave"}) {
            for (int seed = 1; seed <= 6; ++seed) {
                Trial trial = scatterIn(shaper, {{"terrain", "mountains"},
                                                 {"density", 15 * seed},
                                                 {"spacing", 1},
                                                 {"patch", seed * seed}});
                const Rows rows = survey::shownRows(trial, seed);
                QVERIFY(!cellsWith(rows, "^").isEmpty());
                QVERIFY(survey::regionCount(rows) <=
                        survey::regionCount(survey::rowsBeforeLastStep(trial, seed)));
                QVERIFY(
                    survey::isOpen(rowsOf(trial.run(seed).cells), cellsWith(rows, "@").first()));
            }
        }
    }

    void solidEntitiesCanAllBeWalkedAroundAndUpTo()
    {
        const QVariantMap crowd{{"density", 100}, {"spacing", 1}};
        for (const QString shaper : {"bsp", "maze"}) {
            Trial trial = scatterIn(shaper, crowd);
            trial.set({{"spacing", 3}});
            survey::addStep(trial, "scatter", crowd).set({{"entity", "treasure"}});
            for (quint64 seed = 1; seed <= 6; ++seed) {
                const Rows rows = survey::shownRows(trial, seed);
                const QString blocked = survey::blocking + "M$";
                QCOMPARE(survey::regionCount(rows, blocked), 1);
                QVERIFY(cellsWith(rows, "M$").size() > 10);
                for (const QPoint cell : cellsWith(rows, "M$"))
                    QVERIFY(std::ranges::any_of(sideSteps, [&](QPoint step) {
                        return survey::isOpen(rows, cell + step, blocked);
                    }));
            }
        }
    }

    void placesNoEntityOutOfReachAndSaysWhenItFallsShort()
    {
        Trial trial = survey::paintedTrial({"########", "#@..#..#", "########"}, "scatter",
                                           {{"count", 4}, {"spacing", 1}, {"solid", false}});
        QCOMPARE(survey::shownRows(trial, 1)[1], "#@MM#..#");
        QVERIFY(trial.run(1).notices.value(0).message.contains("2 of 4"));
    }
};

MAPWRIGHT_SUITE(ScatterTest)

} // namespace mapwright::test

#include "scatter_test.moc"
