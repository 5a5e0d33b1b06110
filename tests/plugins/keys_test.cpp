#include "tests/plugins/survey.h"
#include "tests/support/suite.h"

#include <QTest>

namespace mapwright::test {

namespace {

/// Plays the level: walks everywhere, opens the doors of the keys found, and repeats. The doors
/// in `jammed` never open.
QHash<QPoint, int> playThrough(const Rows& rows, const QString& jammed = {})
{
    for (QString shut = "RGBY";;) {
        QHash<QPoint, int> reached =
            survey::stepsFrom(rows, cellsWith(rows, "@").first(), survey::blocking + shut + jammed);
        const QString before = shut;
        for (const QPoint key : cellsWith(rows, "rgby")) {
            if (reached.contains(key))
                shut.remove(charAt(rows, key).toUpper());
        }
        if (shut == before)
            return reached;
    }
}

} // namespace

class KeysTest : public QObject {
    Q_OBJECT

private slots:
    void everyDoorIsNeededAndTheLevelCanBeFinished()
    {
        for (const QString shaper : {"bsp", "maze"}) {
            Trial trial(shaper, {41, 27});
            trial.set({{"loops", 15}});
            if (shaper == u"bsp")
                trial.set({{"greatest_room", 7}});
            survey::addStep(trial, "endpoints");
            survey::addStep(trial, "keys", {{"count", 4}});
            qsizetype doorCount = 0;
            for (quint64 seed = 1; seed <= 12; ++seed) {
                const Rows rows = survey::shownRows(trial, seed);
                const QList<QPoint> doors = cellsWith(rows, "RGBY");
                doorCount += doors.size();
                QCOMPARE(cellsWith(rows, "rgby").size(), doors.size());
                QCOMPARE(trial.run(seed).notices.isEmpty(), doors.size() == 4);
                QCOMPARE(playThrough(rows).size(), survey::openCells(rows).size());
                for (const QPoint door : doors) {
                    QVERIFY(!playThrough(rows, charAt(rows, door))
                                 .contains(cellsWith(rows, ">").first()));
                    QCOMPARE(survey::regionCount(rows, survey::blocking + charAt(rows, door)), 2);
                }
            }
            QVERIFY(doorCount >= 36);
        }
    }

    void locksTheDoorwayAndHidesTheKeyFarOffTheWay()
    {
        const Rows expected{"############", "#@....#....#", "#.###.R...>#",
                            "#.#r#.#....#", "#...########", "############"};
        Trial trial = survey::paintedTrial(
            Rows(expected).replaceInStrings("r", ".").replaceInStrings("R", "+"), "keys",
            {{"count", 1}});
        for (quint64 seed = 1; seed <= 5; ++seed)
            QCOMPARE(survey::shownRows(trial, seed), expected);
    }

    void locksNoPassageThatHasAWayAround()
    {
        const Rows ring{"###########", "#.........#", "#@#######>#", "#.........#", "###########"};
        Trial trial = survey::paintedTrial(ring, "keys");
        QCOMPARE(survey::shownRows(trial, 1), ring);
        QVERIFY(trial.run(1).notices.value(0).message.contains("0 of 2"));
    }

    void aTeleporterIsAWayAround()
    {
        const Rows rows{"#############", "#@..#####..>#", "#...........#", "#1..#####..1#",
                        "#############"};
        Trial trial = survey::paintedTrial(rows, "keys", {{"count", 1}});
        QCOMPARE(survey::shownRows(trial, 1), rows);
    }

    void worksAroundLocksPlacedByHand()
    {
        const Rows rows{"###############", "#@.......r..R>#", "#.#############", "#.............#",
                        "###############"};
        Trial trial = survey::paintedTrial(rows, "keys", {{"count", 1}});
        QCOMPARE(survey::shownRows(trial, 1), rows);
        trial.set({{"count", 2}});
        const Rows locked = survey::shownRows(trial, 1);
        QCOMPARE(cellsWith(locked, "rRgG").size(), 4);
        QCOMPARE(playThrough(locked).size(), survey::openCells(rows).size());
    }

    void keepsToItsArea()
    {
        Trial trial = survey::paintedTrial({"############", "#@........>#", "############"}, "keys",
                                           {{"count", 1}});
        trial.level.recipe.steps.last().area = QRect(3, 0, 2, 3);
        QCOMPARE(survey::shownRows(trial, 1)[1], "#@.rR.....>#");
    }

    void saysWhatItLacks()
    {
        QVERIFY(survey::paintedTrial({"#....>#"}, "keys")
                    .run(1)
                    .notices.value(0)
                    .message.contains("no start"));
        const Notice cutOff = survey::paintedTrial({"#@..#.>#"}, "keys").run(1).notices.value(0);
        QCOMPARE(cutOff.cell, QPoint(6, 0));
    }
};

MAPWRIGHT_SUITE(KeysTest)

} // namespace mapwright::test

#include "keys_test.moc"
