#include "core/analysis/check.h"
#include "core/formats/text_map.h"
#include "tests/plugins/text_poses.h"
#include "tests/plugins/trial.h"
#include "tests/support/suite.h"

#include <QTest>

namespace mapwright::test {

namespace {

using Role = Prefab::Role;

/// A room of 6×6 cells with a socket in each side, and a treasure that shows how it is turned.
Prefab box(const QString& name, Role role = Role::Room, int width = 1, const QString& tag = {})
{
    const TextMap map = parseTextMap(Legend::standard(),
                                     {"######", "#.$..#", "#....#", "#....#", "#....#", "######"});
    return {.name = name,
            .role = role,
            .cells = map.cells,
            .entities = map.entities,
            .sockets = {{{2, 0}, {0, -1}, width, tag},
                        {{5, 2}, {1, 0}, width, tag},
                        {{2, 5}, {0, 1}, width, tag},
                        {{0, 2}, {-1, 0}, width, tag}}};
}

Trial trialWith(const QList<Prefab>& prefabs)
{
    Trial trial("rooms", {150, 150});
    trial.project.prefabs = prefabs;
    return trial;
}

qsizetype roomsNamed(const Base& base, const QString& name)
{
    return std::ranges::count(base.objects, name, &MapObject::name);
}

} // namespace

/// What the rooms generator promises for each setting of a prefab.
class OwnPrefabsTest : public QObject {
    Q_OBJECT

private slots:
    void weightsSetTheOdds()
    {
        Trial trial =
            trialWith({box("main", Role::Main), box("common"), box("rare"), box("never")});
        trial.project.prefabs[1].weight = 3;
        trial.project.prefabs[3].weight = 0;
        qsizetype rare = 0;
        for (int seed = 0; seed < 100; ++seed) {
            const Base base = trial.run(seed);
            QCOMPARE(roomsNamed(base, "common") + roomsNamed(base, "rare"), 29);
            rare += roomsNamed(base, "rare");
        }
        QVERIFY(qAbs(double(rare) / 2900 - 0.25) < 0.03);
    }

    void minAndGreatestCountsHold()
    {
        Trial trial = trialWith({box("main", Role::Main), box("any"), box("few"), box("needed")});
        trial.project.prefabs[2].weight = 100;
        trial.project.prefabs[2].maxCount = 2;
        trial.project.prefabs[3].weight = 0;
        trial.project.prefabs[3].minCount = 5;
        for (int seed = 0; seed < 30; ++seed) {
            const Base base = trial.run(seed);
            QCOMPARE(roomsNamed(base, "few"), 2);
            QCOMPARE(roomsNamed(base, "needed"), 5);
            QCOMPARE(roomsNamed(base, "any"), 22);
        }
    }

    void aMinimumCountThatCannotBeMetCostsNoRooms()
    {
        Trial trial = trialWith({box("main", Role::Main), box("any"), box("huge")});
        Prefab& huge = trial.project.prefabs[2];
        huge.cells = Raster<Cell>(QSize(200, 200), trial.cell("wall"));
        huge.sockets.resize(1);
        huge.weight = 0;
        huge.minCount = 1;
        const Base base = trial.run(1);
        QCOMPARE(roomsNamed(base, "any"), 29);
        QCOMPARE(base.notices.size(), 1);
        QVERIFY(base.notices[0].message.contains("\"huge\" has a minimum count of 1"));
    }

    void onlyAllowedPosesAreUsed_data()
    {
        QTest::addColumn<QList<int>>("turns");
        QTest::addColumn<bool>("mirrors");
        QTest::newRow("as drawn") << QList{0} << false;
        QTest::newRow("mirrored") << QList{0} << true;
        QTest::newRow("sideways") << QList{1, 3} << false;
        QTest::newRow("all") << QList{0, 1, 2, 3} << true;
    }

    void onlyAllowedPosesAreUsed()
    {
        QFETCH(QList<int>, turns);
        QFETCH(bool, mirrors);
        Prefab prefab = box("room");
        prefab.turns = turns;
        prefab.mirrors = mirrors;
        QSet<QPoint> allowed;
        for (const int quarters : std::as_const(turns)) {
            for (const bool mirrored : {false, mirrors})
                allowed += cellsWith(turnedRows(rowsOf(prefab), quarters, mirrored), "$")[0];
        }

        const Base base = trialWith({box("main", Role::Main), prefab}).set({{"count", 100}}).run(1);
        const Rows rows = rowsOf(base.cells, base.objects);
        QSet<QPoint> used;
        for (const MapObject& room : ofType(base.objects, "room").mid(1))
            used += cellsWith(partOf(rows, room.bounds().toRect()), "$").value(0);
        QCOMPARE(used, allowed);
    }

    void onlyEqualSocketsJoin()
    {
        Trial trial =
            trialWith({box("main", Role::Main, 2, "gate"), box("equal", Role::Room, 2, "gate"),
                       box("narrow", Role::Room, 1, "gate"), box("untagged", Role::Room, 2)});
        const Base base = trial.set({{"loops", 0}}).run(1);
        QCOMPARE(roomsNamed(base, "equal"), 29);
        QCOMPARE(cellsWith(rowsOf(base.cells), "+").size(), 2 * 29);
        QVERIFY(checkLevel(trial.project.legend, trial.levelWith(base)).isOk());
    }

    void aTagThatNothingMatchesIsNamed()
    {
        const Base base = trialWith({box("main", Role::Main, 1, "portal"), box("room")}).run(1);
        QCOMPARE(base.notices.size(), 1);
        QVERIFY(base.notices[0].message.startsWith("Only 1 of 30"));
        QVERIFY(base.notices[0].message.contains("\"portal\""));
        QVERIFY(ofType(base.objects, "room")[0].bounds().toRect().contains(
            base.notices[0].cell.value()));
    }

    void runningOutOfPrefabsIsNamed()
    {
        Prefab room = box("room");
        room.maxCount = 3;
        const Base base = trialWith({box("main", Role::Main), room}).run(1);
        QCOMPARE(roomsNamed(base, "room"), 3);
        QVERIFY(base.notices.value(0).message.contains("may be used any more"));
    }

    void aSocketIsTriedAsOftenAsAsked()
    {
        Trial trial("rooms", {6, 6});
        trial.project.prefabs = {box("main", Role::Main), box("room")};
        for (const int attempts : {1, 7})
            QCOMPARE(trial.set({{"attempts", attempts}}).runWithFrames(1).frames.size(),
                     2 + 4 * attempts);
    }

    void aCorridorCanLeadToAnotherTag()
    {
        Prefab corridor = box("corridor", Role::Corridor);
        corridor.sockets.resize(2);
        corridor.sockets[0].tag = "gate";
        const Base base =
            trialWith({box("main", Role::Main, 1, "gate"), corridor, box("room")}).run(1);
        QCOMPARE(roomsNamed(base, "room"), 29);
        QCOMPARE(roomsNamed(base, "corridor"), 0);
    }

    void aCorridorThatLeadsToNoRoomIsNeverPlaced()
    {
        Prefab stub = box("stub", Role::Corridor);
        stub.sockets.resize(1);
        Prefab blind = box("blind", Role::Corridor);
        blind.sockets[0].tag = "nowhere";
        Trial trial = trialWith({box("main", Role::Main), stub, blind, box("room")});
        // Each box has one treasure.
        QCOMPARE(ofType(trial.run(1).objects, "treasure").size(), 30);
    }

    void socketsDrawnOpenAreSealedAndAStartIsAdded()
    {
        Trial trial = trialWith({box("main", Role::Main)});
        trial.project.prefabs[0].cells[{2, 0}] = trial.cell("door");
        const Base base = trial.set({{"count", 1}}).run(1);
        const Rows rows = rowsOf(base.cells, base.objects);
        QCOMPARE(cellsWith(rows, "#").size(), 20);
        QCOMPARE(cellsWith(rows, "@$").size(), 2);
    }
};

MAPWRIGHT_SUITE(OwnPrefabsTest)

} // namespace mapwright::test

#include "own_prefabs_test.moc"
