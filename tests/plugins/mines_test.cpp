#include "core/formats/project/built_in.h"
#include "core/formats/project/preset_files.h"
#include "core/formats/project/room_templates.h"
#include "core/formats/text_map.h"
#include "core/prefabs/prefab_problems.h"
#include "core/prefabs/room_templates.h"
#include "core/storage/built_in_prefabs.h"
#include "tests/plugins/platformers.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

namespace mapwright::test {

namespace {

Prefab templateOf(const QString& name, const Rows& rows)
{
    const TextMap map = parseTextMap(Legend::standard(), rows);
    return {.name = name,
            .role = Prefab::Role::Corridor,
            .cells = map.cells,
            .entities = map.entities,
            .view = View::Side};
}

QStringList roomNamesOf(const Base& base)
{
    QStringList names;
    for (const MapObject& room : ofType(base.objects, "room"))
        names.append(room.name);
    return names;
}

QStringList problemsOf(const Prefab& prefab, const SideRules& rules = {})
{
    Project project = standardProject();
    project.prefabs = {prefab};
    QStringList messages;
    for (const PrefabProblem& problem :
         prefabProblems(project, 0, {.view = View::Side, .side = rules}))
        messages.append(problem.message);
    return messages;
}

} // namespace

class MinesTest : public QObject {
    Q_OBJECT

private slots:
    void theBuiltInTemplatesNeedNoHelpWithACellOfMargin()
    {
        QVERIFY(builtInRoomTemplates().size() >= 24);
        const QList<Prefab> topDown = standardProject().prefabs;
        QStringList problems;
        for (const Prefab& prefab : builtInRoomTemplates()) {
            QVERIFY(!findBy(topDown, &Prefab::name, prefab.name));
            for (const QString& problem :
                 problemsOf(prefab, {2, 3}) + problemsOf(prefab, {3, 4, 2}))
                problems.append(prefab.name + ": " + problem);
        }
        QVERIFY2(problems.isEmpty(), qPrintable(problems.join(u'\n')));
    }

    void theWayLeadsFromTheTopRowToTheBottomRow()
    {
        Trial trial("mines");
        QSet<QString> used;
        for (int seed = 1; seed <= 25; ++seed) {
            const Base base = trial.run(seed);
            QVERIFY(ofType(base.objects, "start").value(0).cell().y() < 10);
            QVERIFY(ofType(base.objects, "exit").value(0).cell().y() >= 28);
            QMap<int, QRect> way;
            for (const MapObject& room : ofType(base.objects, "room")) {
                used.insert(room.name);
                if (findBy(room.properties, &Property::name, QString("on_way"))->value.toBool())
                    way[findBy(room.properties, &Property::name, QString("depth"))->value.toInt()] =
                        room.cells();
            }
            QCOMPARE(way.lastKey(), way.size() - 1);
            for (int depth = 1; depth < way.size(); ++depth)
                QVERIFY((QList<QPoint>{{12, 0}, {-12, 0}, {0, 9}}.contains(
                    way[depth].topLeft() - way[depth - 1].topLeft())));
        }
        QCOMPARE(used.size(), builtInRoomTemplates().size());
    }

    void withoutSideRoomsAllRoomsAreOnTheWay()
    {
        Trial trial("mines");
        QVERIFY(ofType(trial.set({{"side_rooms", 100}}).run(1).objects, "room").size() > 15);
        for (const MapObject& room : ofType(trial.set({{"side_rooms", 0}}).run(1).objects, "room"))
            QVERIFY(findBy(room.properties, &Property::name, QString("on_way"))->value.toBool());
    }

    void waysBackLeadFromTheExitToTheStart()
    {
        Trial trial("mines");
        trial.set({{"ways_back", 100}});
        for (int seed = 1; seed <= 3; ++seed) {
            Base base = trial.run(seed);
            std::swap(findBy(base.objects, &MapObject::type, QString("start"))->position,
                      findBy(base.objects, &MapObject::type, QString("exit"))->position);
            QVERIFY(findProblems(trial.project, trial.levelWith(base)).reachesExit);
        }
    }

    void templatesThatCannotBeCrossedBreakNothing()
    {
        const QList<Rows> bad{{"######", "######", "###$##", "######", "######"},
                              {"......", "......", "..$...", "......", "xxxxxx"},
                              {"xxxxxx", "xxxxxx", "xxxxxx", "xxxxxx", "xxxxxx"},
                              {"......", ".#..#.", ".#..#.", ".#M.#.", "######"},
                              {"~~~~~~", "~~~~~~", "~~~~~~", "~~~~~~", "~~~~~~"},
                              {"......", "......", "......", "......", "......"},
                              {"..□...", "..□...", "..□.r.", "..□...", "######"}};
        Trial trial("mines", {32, 22});
        trial.level.rules.movement.side = {2, 3};
        QList<Prefab> all;
        for (const Rows& rows : bad) {
            all.append(templateOf(QString::number(all.size()), rows));
            for (const QList<Prefab>& prefabs : {QList{all.last()}, all}) {
                trial.project.prefabs = prefabs;
                const QString failure = failureOf(trial, all.size());
                QVERIFY2(failure.isEmpty(), qPrintable(failure));
            }
        }
    }

    void aRandomPartAppearsWholeAndByItsChance()
    {
        Prefab room =
            templateOf("room", {"########", "#..##..#", "........", "..M.....", "########"});
        room.mirrors = false;
        room.randomParts = {{QRegion(3, 1, 2, 1) + QRect(2, 3, 1, 1), 30}};
        Trial trial("mines", {402, 7});
        trial.set({{"side_rooms", 100}}).project.prefabs = {room};
        int rooms = 0;
        int appeared = 0;
        for (int seed = 1; seed <= 6; ++seed) {
            const Base base = trial.run(seed);
            const Rows rows = rowsOf(base.cells, base.objects);
            for (const MapObject& placed : ofType(base.objects, "room")) {
                const Rows part = partOf(rows, placed.cells());
                QCOMPARE(part[1], part[3][2] == u'M' ? "#..##..#" : "#......#");
                appeared += int(part[3][2] == u'M');
                ++rooms;
            }
        }
        QVERIFY(appeared > rooms * 20 / 100 && appeared < rooms * 40 / 100);
    }

    void countsAndSizesOfTemplatesAreRespected()
    {
        Trial trial("mines");
        QList<Prefab>& prefabs = trial.project.prefabs;
        findBy(prefabs, &Prefab::name, QString("Spike run"))->maxCount = 0;
        prefabs.append(templateOf("Huge", Rows(10, QString(12, u'.'))));
        prefabs.append(templateOf("Small", {"....", "....", "####"}));
        prefabs.last().weight = 0;
        prefabs.last().minCount = 2;
        for (int seed = 1; seed <= 5; ++seed) {
            const Base base = trial.run(seed);
            const QStringList names = roomNamesOf(base);
            QCOMPARE(names.count("Small"), 2);
            QVERIFY(!names.contains("Huge") && !names.contains("Spike run"));
            QCOMPARE(base.notices.size(), 1);
            QVERIFY(base.notices.first().message.contains("Huge"));
        }
    }

    void neitherViewUsesThePrefabsOfTheOther()
    {
        for (const QString generator : {"rooms", "graph"}) {
            Trial trial(generator);
            const Base plain = trial.run(1);
            Prefab room = *findBy(trial.project.prefabs, &Prefab::name, QString("Chamber"));
            room.name = "Side";
            room.view = View::Side;
            trial.project.prefabs += builtInRoomTemplates() << room;
            QVERIFY(trial.run(1).cells == plain.cells);
        }
        Trial trial("mines");
        QVERIFY(trial.set({{"prefabs", "Cell, Chamber"}})
                    .failure<GenerationError>()
                    .contains("side-view prefab"));
    }

    void aProjectGetsTheTemplatesOnceWhenItNeedsThem()
    {
        const Trial trial("mines");
        Project project = standardProject();
        QVERIFY(prefabsFor(View::Side, project.prefabs).isEmpty() &&
                missingBuiltInPrefabs(project).isEmpty());
        project.legend.terrains.removeIf(
            [](const Terrain& terrain) { return terrain.side.has_value(); });
        addStandardContent(project, trial.level.recipe, trial.generators);
        QCOMPARE(prefabsFor(View::Side, project.prefabs), builtInRoomTemplates());

        const QString deleted = project.prefabs.takeLast().name;
        addStandardContent(project, trial.level.recipe, trial.generators);
        QCOMPARE(missingBuiltInPrefabs(project), QStringList{deleted});
    }

    void aPresetBringsOnlyTemplatesThatWereChanged()
    {
        Trial trial("mines");
        const auto preset = [&] {
            return presetOf(trial.project, trial.levelWith(trial.run(1)), trial.generators,
                            standardProject().prefabs);
        };
        QVERIFY(preset().own.prefabs.isEmpty());
        trial.project.prefabs.last().randomParts.first().chance = 7;
        const QTemporaryDir folder;
        savePreset(preset(), folder.filePath("own.mwpreset"));

        Trial other("cave");
        other.level =
            levelFor(other.project, openPreset(folder.filePath("own.mwpreset")), other.generators);
        QCOMPARE(other.project.prefabs, trial.project.prefabs);
        QVERIFY(other.run(1).cells == trial.run(1).cells);
    }

    void aTemplateIsCheckedWithTheJump()
    {
        Prefab shelf = templateOf(
            "shelf", {"########", "......$.", ".....###", ".....###", ".....###", "########"});
        QCOMPARE(problemsOf(shelf, {3, 4}), QStringList());
        const QString tooHigh = problemsOf(shelf, {2, 4}).join(u' ');
        QVERIFY2(tooHigh.contains("opening at 7, 1") && tooHigh.contains("entity at 6, 1"),
                 qPrintable(tooHigh));

        shelf.cells[{4, 4}] = shelf.cells[{0, 0}];
        QCOMPARE(problemsOf(shelf, {2, 4}), QStringList());
        addToRandomPart(shelf, {}, QRect(4, 4, 1, 1), 50);
        QVERIFY(problemsOf(shelf, {2, 4}).value(0).startsWith("Without its random parts"));

        const Prefab pit = templateOf(
            "pit", {"........", "........", "###.####", "###.####", "###.####", "########"});
        QCOMPARE(problemsOf(pit, {2, 4}),
                 QStringList{"The player cannot get back from 3, 4. The generator adds a way."});
    }
};

MAPWRIGHT_SUITE(MinesTest)

} // namespace mapwright::test

#include "mines_test.moc"
