#include "tests/plugins/survey.h"
#include "tests/support/suite.h"

#include <QTest>

namespace mapwright::test {

namespace {

QList<QRect> bspFloors(const Base& base)
{
    QList<QRect> floors;
    for (const MapObject& room : ofType(base.objects, "room"))
        floors.append(room.bounds().toRect().adjusted(1, 1, -1, -1));
    return floors;
}

} // namespace

class BspTest : public QObject {
    Q_OBJECT

private slots:
    void isOneWalledRegionWhateverTheSettings()
    {
        Random random(1);
        for (quint64 seed = 1; seed <= 60; ++seed) {
            const auto upTo = [&](int minimum, int most) {
                return minimum + int(random.below(most - minimum + 1));
            };
            Trial trial("bsp", QSize{upTo(3, 50), upTo(3, 40)});
            trial.set({{"least_room", upTo(4, 8)},
                       {"greatest_room", upTo(4, 16)},
                       {"fullness", upTo(0, 100)},
                       {"corridor_width", upTo(1, 3)},
                       {"loops", upTo(0, 100)},
                       {"pillars", 50},
                       {"pools", 80},
                       {"rounded", 80}});
            const Rows rows = survey::shownRows(trial, seed);
            QVERIFY2(survey::regionCount(rows) == 1, qPrintable(rows.join(u'\n')));
            QVERIFY(survey::isRimmedBy(rows, u'#'));
            QCOMPARE(cellsWith(rows, "@").size(), 1);
        }
    }

    void roomsKeepTheirSizesAndStandApart()
    {
        Trial trial("bsp");
        trial.set({{"least_room", 5},
                   {"greatest_room", 9},
                   {"pillars", 0},
                   {"pools", 0},
                   {"rounded", 0}});
        for (quint64 seed = 1; seed <= 5; ++seed) {
            const Base base = trial.run(seed);
            const Rows rows = rowsOf(base.cells);
            QVERIFY(bspFloors(base).size() >= 15);
            QRegion taken;
            for (const QRect& floor : bspFloors(base)) {
                QVERIFY(std::min(floor.width(), floor.height()) >= 5);
                QVERIFY(std::max(floor.width(), floor.height()) <= 9);
                QCOMPARE(partOf(rows, floor), Rows(floor.height(), QString(floor.width(), u'.')));
                QVERIFY(!taken.intersects(floor));
                taken += floor.adjusted(-3, -3, 3, 3);
            }
        }
    }

    void aCharacterAsWideAsTheCorridorsGetsEverywhere()
    {
        Trial trial("bsp");
        trial.set({{"corridor_width", 3}, {"pillars", 0}, {"pools", 0}, {"rounded", 0}});
        for (quint64 seed = 1; seed <= 5; ++seed) {
            const Rows rows = rowsOf(trial.run(seed).cells);
            Rows stances(rows.size(), QString(rows[0].size(), u'#'));
            for (const QPoint cell : survey::openCells(rows)) {
                if (partOf(rows, {cell, QSize(3, 3)}) == Rows(3, "..."))
                    stances[cell.y()][cell.x()] = u'.';
            }
            QCOMPARE(survey::regionCount(stances), 1);
        }
    }

    void doorsStandBetweenWallsAndLoopsRingMoreWalls()
    {
        Trial trial("bsp");
        trial.set({{"doors", 100}, {"loops", 0}, {"pillars", 0}, {"pools", 0}});
        const Rows tree = rowsOf(trial.run(4).cells);
        QVERIFY(cellsWith(tree, "+").size() >= 15);
        for (const QPoint door : cellsWith(tree, "+")) {
            QCOMPARE(survey::openSides(tree, door), 2);
            QCOMPARE(survey::isOpen(tree, door + QPoint(1, 0)),
                     survey::isOpen(tree, door - QPoint(1, 0)));
        }
        const Rows looped = rowsOf(trial.set({{"loops", 100}}).run(4).cells);
        QVERIFY(survey::regionCount(looped, ".+") >= survey::regionCount(tree, ".+") + 8);
    }

    void joinsEveryDoorOfALockedRoom()
    {
        const Rows vault{"####+####", "#.......#", "+.......#", "#.......+", "#########"};
        Trial trial("bsp", {44, 32});
        trial.lock({17, 13}, vault);
        for (quint64 seed = 1; seed <= 20; ++seed) {
            const Rows rows = rowsOf(trial.run(seed).cells);
            QCOMPARE(partOf(rows, {17, 13, 9, 5}), vault);
            QCOMPARE(survey::regionCount(rows), 1);
            for (const QPoint door : cellsWith(vault, "+"))
                QCOMPARE(survey::openSides(rows, door + QPoint(17, 13)), 2);
        }
    }

    void keepsAWallTowardsTheVoid()
    {
        Trial trial("bsp", {44, 32});
        trial.level.recipe.steps[0].area = QRegion(0, 0, 44, 32) - QRect(20, 0, 24, 15);
        for (quint64 seed = 1; seed <= 10; ++seed) {
            const Rows rows = rowsOf(trial.run(seed).cells);
            QCOMPARE(survey::regionCount(rows), 1);
            for (const QPoint cell : survey::openCells(rows))
                QVERIFY(
                    !partOf(rows, {cell - QPoint(1, 1), QSize(3, 3)}).join(u'#').contains(u' '));
        }
    }

    void warnsIfNoRoomFits() { QCOMPARE(Trial("bsp", {2, 9}).run(1).notices.size(), 1); }
};

MAPWRIGHT_SUITE(BspTest)

} // namespace mapwright::test

#include "bsp_test.moc"
