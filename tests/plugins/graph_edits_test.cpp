#include "core/analysis/check.h"
#include "core/base/lookup.h"
#include "core/edit/object_edits.h"
#include "core/edit/terrain_edits.h"
#include "core/model/shown_objects.h"
#include "tests/plugins/room_survey.h"
#include "tests/support/suite.h"
#include <QTest>
#include <algorithm>

namespace mapwright::test {

namespace {

const QString twoSmallKeys = R"(graph {
    hall [role=start]; shop [gives=small_key]; cellar [gives=small_key]; boss [role=exit];
    hall -- shop; hall -- cellar [uses_up=small_key]; hall -- ante;
    ante -- boss [uses_up=small_key];
})";

Base adoptSeed(Trial& trial, int seed)
{
    Base base = trial.run(seed);
    adoptBase(trial.level, base);
    return base;
}

MapObject smallKeyIn(const Trial& trial, const Base& base, const QString& room)
{
    return ofType(entitiesIn(trial.project.legend, base, room), "small_key").value(0);
}

MapObject doorInto(const Base& base, const QString& room)
{
    QList<MapObject> doors = ofType(base.objects, "small_door");
    doors.removeIf([&](const MapObject& door) { return propertyText(door, "to") != room; });
    return doors.value(0);
}

MapObject& editedCopyOf(Trial& trial, const MapObject& generated)
{
    return objectToEdit(trial.level, ObjectRef::to(trial.level.baseLayers.entities, generated));
}

QString originOfCopy(Trial& trial, const QString& name)
{
    const MapObject* copy = findBy(trial.level.baseEntities().paint, &MapObject::name, name);
    return copy ? copy->origin : QString("no such copy");
}

} // namespace

class GraphEditsTest : public QObject {
    Q_OBJECT

private slots:
    void anEditStaysWithItsRoomOrConnection_data()
    {
        QTest::addColumn<QString>("edited");
        QTest::addColumn<QString>("behindDoor");
        QTest::addColumn<QString>("locked");
        QTest::newRow("the later ones are locked") << "shop"
                                                   << "cellar"
                                                   << "boss";
        QTest::newRow("the other key is locked") << "shop"
                                                 << "boss"
                                                 << "cellar";
        QTest::newRow("the first key is locked") << "cellar"
                                                 << "cellar"
                                                 << "shop";
    }
    void anEditStaysWithItsRoomOrConnection()
    {
        QFETCH(QString, edited);
        QFETCH(QString, behindDoor);
        QFETCH(QString, locked);
        Trial trial = graphTrial({{"graph", twoSmallKeys}});
        const Base first = adoptSeed(trial, 1);
        editedCopyOf(trial, smallKeyIn(trial, first, edited)).name = "Key";
        editedCopyOf(trial, doorInto(first, behindDoor)).name = "Door";
        lockCells(trial.project.legend, trial.level,
                  QRegion(roomNamed(first, locked).cells()) +
                      roomNamed(first, locked == "boss" ? "ante" : locked).cells());
        for (int seed = 2; seed <= 4; ++seed) {
            const Base base = adoptSeed(trial, seed);
            QCOMPARE(originOfCopy(trial, "Key"), smallKeyIn(trial, base, edited).origin);
            QCOMPARE(originOfCopy(trial, "Door"), doorInto(base, behindDoor).origin);
        }
    }

    void anEditOfWhatLeavesTheGraphPassesToNoOther()
    {
        Trial trial = graphTrial({{"graph", twoSmallKeys}});
        const Base first = adoptSeed(trial, 1);
        editedCopyOf(trial, smallKeyIn(trial, first, "shop")).name = "Key";
        editedCopyOf(trial, doorInto(first, "cellar")).name = "Door";
        trial.set({{"graph", QString(twoSmallKeys)
                                 .remove("shop [gives=small_key];")
                                 .replace("cellar [uses_up=small_key]", "cellar")}});
        for (int seed = 2; seed <= 3; ++seed) {
            adoptSeed(trial, seed);
            QCOMPARE(originOfCopy(trial, "Key"), smallKeyIn(trial, first, "shop").origin);
            QCOMPARE(originOfCopy(trial, "Door"), doorInto(first, "cellar").origin);
        }
    }

    void anEarlierSeedIsBuiltAroundAHeldRoom()
    {
        Trial trial = graphTrial({{"graph", twoSmallKeys}});
        editedCopyOf(trial, doorInto(adoptSeed(trial, 1), "boss")).name = "Door";
        const Base second = adoptSeed(trial, 2);
        const QRect shop = roomNamed(second, "shop").cells();
        addObject(trial.project.legend, trial.level, trial.level.baseLayers.entities,
                  MapObject::entity("monster", shop.center()));
        QCOMPARE(roomNamed(trial.run(1), "shop").cells(), shop);
    }

    void aRoomWithAMovedEntityStays()
    {
        Trial trial = graphTrial({{"graph", twoSmallKeys}});
        const Legend& legend = trial.project.legend;
        const Base first = adoptSeed(trial, 1);
        const QRect shop = roomNamed(first, "shop").cells();
        const MapObject key = smallKeyIn(trial, first, "shop");
        editedCopyOf(trial, key).position += QPoint(key.cell().x() < shop.center().x() ? 1 : -1, 0);
        QVERIFY(adoptSeed(trial, 1).content() == first.content());

        for (int seed = 2; seed <= 5; ++seed) {
            const Base base = adoptSeed(trial, seed);
            QVERIFY(base.cells != first.cells);
            QCOMPARE(roomNamed(base, "shop").cells(), shop);
            const QList<const MapObject*> shown = entitiesOf(legend, trial.level);
            QCOMPARE(std::ranges::count(shown, key.type, &MapObject::type), 2);
            QCOMPARE(waysInCells(legend, base), waysInGraph(parseRoomGraph(twoSmallKeys)));
            QVERIFY(findProblems(trial.project, trial.level).isOk());
            QVERIFY(trial.level.locks.usedBounds().isEmpty());
            QVERIFY(trial.run(seed).content() == base.content());
        }

        const QString moreDoors = QString(twoSmallKeys).replace("}", "shop -- {x y} }");
        const Base wider = Trial(trial).set({{"graph", moreDoors}}).run(6);
        QCOMPARE(waysInCells(legend, wider), waysInGraph(parseRoomGraph(moreDoors)));

        trial.level.baseEntities().paint.clear();
        QVERIFY(roomNamed(trial.run(7), "shop").cells() != shop);
    }
};

MAPWRIGHT_SUITE(GraphEditsTest)

} // namespace mapwright::test

#include "graph_edits_test.moc"
