#include "core/analysis/world_check.h"
#include "core/play/playthrough.h"
#include "core/repair/repair.h"
#include "tests/core/plain_game.h"
#include "tests/core/plain_search.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class WorldCheckTest : public QObject {
    Q_OBJECT

    /// Returns the maps from left to right, `gap` cells apart.
    static Project worldOf(const QStringList& maps, int gap = 0)
    {
        TextWorld world;
        for (int left = 0; const QString& map : maps) {
            world.maps.append(map.split(u'/'));
            world.places.append({left, 0});
            left += int(world.maps.last()[0].size()) + gap;
        }
        return world.project();
    }

    static LinkEnd entityEnd(Project& project, int index, int x)
    {
        return {project.levels[index].id, TextWorld::entityAt(project, {index, x, 0}).id};
    }

    static QStringList findings(const Project& project)
    {
        const WorldReport report = checkWorld(project);
        QStringList all;
        for (const auto& [id, level] : report.levels.asKeyValueRange()) {
            for (const QString& problem : kindsAndPlaces(level->problems))
                all << QString("%1: %2").arg(id).arg(problem);
        }
        return all;
    }

private slots:
    void itemsAreCarriedAndLeversAreNot()
    {
        const WorldReport report = checkWorld(worldOf({"r@.", "...", ".R>"}));
        QCOMPARE(headlineOf(report), "The world is playable.");
        QCOMPARE(report.pathLength, 9);
        QCOMPARE(
            findings(worldOf({"s@.", ".S>"})),
            (QStringList{"1: unneeded_item 0,0", "2: missing_key 1,0", "2: unreachable_exit 2,0"}));
    }

    void onlyTheFirstStartAndTheLastExitCount()
    {
        Project project = worldOf({"@.>.", ".@.>"});
        QCOMPARE(checkWorld(project).pathLength, 7);
        project.world.startLevel = 2;
        QCOMPARE(checkWorld(project).pathLength, 3);
        project.world.exitLevel = 2;
        QCOMPARE(checkWorld(project).pathLength, 2);
        QCOMPARE(findings(worldOf({"..", ".."})), (QStringList{"1: no_start", "2: no_exit"}));
    }

    void aLevelThatNothingLeadsToIsOneError()
    {
        QCOMPARE(findings(worldOf({"@>#", "M#$"})), QStringList{"2: unreachable_level"});
        QCOMPARE(headlineOf(checkWorld(worldOf({"@.", ".>"}, 1))), "The world cannot be finished.");
        const WorldReport keyless = checkWorld(worldOf({"@>", "R."}));
        VERIFY_CONTAINS(keyless.levels[2]->problems[0].message, "never finds: Red key");
    }

    void aLinkedExitLeadsOn()
    {
        Project project = worldOf({"@.>", "@..>"}, 1);
        project.world.links.append({entityEnd(project, 0, 2), entityEnd(project, 1, 0)});
        QCOMPARE(findings(project), QStringList());
        QCOMPARE(checkWorld(project).pathLength, 5);

        Playthrough play(project, 2, std::nullopt);
        QVERIFY(play.step({1, 0}) && play.step({1, 0}));
        QCOMPARE(play.levelId(), 2);
        QVERIFY(!play.stepsToExit());
        QVERIFY(play.step({1, 0}) && play.step({-1, 0}));
        QCOMPARE(play.levelId(), 1);
    }

    void aOneWayLinkCanTrapThePlayer()
    {
        Project project = worldOf({"≣@>", "≣."}, 1);
        project.world.links.append({entityEnd(project, 0, 0), entityEnd(project, 1, 0), false});
        QCOMPARE(findings(project), QStringList{"1: soft_lock 0,0"});
        project.world.links[0].isTwoWay = true;
        QCOMPARE(findings(project), QStringList());
    }

    void edgesCanBeLinked()
    {
        Project project = worldOf({"#@/#.", "#./#>"}, 5);
        project.world.links.append({{.level = 1, .side = 2}, {.level = 2, .side = 0}});
        QCOMPARE(checkWorld(project).pathLength, 3);
        project.world.links[0].to = {.level = 2, .cell = QPoint(1, 1)};
        QCOMPARE(checkWorld(project).pathLength, 2);
    }

    void aWideCharacterNeedsAWideOpening()
    {
        for (const auto& [neighbour, isPlayable] :
             {std::pair("..>/.../###", true), {"###/..>/...", false}}) {
            Project project = worldOf({"@../.../###", neighbour});
            for (Level& level : project.levels)
                level.rules.movement.width = 2;
            QCOMPARE(checkWorld(project).isOk(), isPlayable);
        }
    }

    void brokenLinksAreErrors()
    {
        Project project = worldOf({"≣@.", ".≣>"});
        project.world.links.append({entityEnd(project, 0, 0), {.level = 2, .name = "gone"}, false});
        QVERIFY(findings(project).contains("1: broken_link 0,0"));
        project.world.links[0].isTwoWay = true;
        QVERIFY(findings(project).contains("2: broken_link"));
        project.world.places.remove(2);
        QVERIFY(findings(project).contains("1: broken_link 0,0"));
    }

    void aWorldWithNoStartCanBeConnected()
    {
        Project project = worldOf({"..", ".#", "#."});
        project.levels[0].rules.goal = Goal::Connected;
        QCOMPARE(findings(project), QStringList{"3: unreachable_level"});
        project.world.places.remove(3);
        QCOMPARE(headlineOf(checkWorld(project)), "The world is connected.");
    }

    void repairKnowsTheKeysOfOtherLevels()
    {
        const Project project = worldOf({"r@.", "..R.#.>"});
        const Repair repair = repairLevel(project, project.levels[1]);
        QVERIFY(repair.leftovers.isEmpty());
        QCOMPARE(rowsOf(repair.level), "..R...>");
    }

    void aStrokeLeavesTheOtherReportsAsTheyAre()
    {
        const Project project = worldOf({"r@./...", ".../...", ".../...", ".R>/###"});
        WorldChecker checker;
        const WorldReport before = checker.check(project);
        Level edited = project.levels[2];
        edited.baseTerrain().paint.set({1, 1}, {terrainId(u"wall")});
        const WorldReport after = checker.check(project, &edited);
        QVERIFY(after.isOk() && after.levels[3] != before.levels[3]);
        QVERIFY(after.levels[1] == before.levels[1] && after.levels[4] == before.levels[4]);
        edited.baseTerrain().paint.set({1, 0}, {terrainId(u"wall")});
        QVERIFY(!checker.check(project, &edited).reachesExit);
    }
};

MAPWRIGHT_SUITE(WorldCheckTest)

} // namespace mapwright::test

#include "world_check_test.moc"
