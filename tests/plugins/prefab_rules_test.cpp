#include "core/analysis/check.h"
#include "core/formats/project/built_in.h"
#include "core/formats/text_map.h"
#include "core/generate/prefab_changes.h"
#include "core/generate/preset.h"
#include "core/prefabs/prefab_edits.h"
#include "core/prefabs/prefab_set.h"
#include "tests/plugins/trial.h"
#include "tests/support/suite.h"

#include <QTest>
#include <deque>

namespace mapwright::test {

namespace {

/// Returns a square room with a socket in the middle of each side.
Prefab squareRoom(const QString& name, int side, PlacementRule rule = {}, int minCount = 0)
{
    QStringList rows(side, '#' + QString(side - 2, u'.') + '#');
    rows.first() = rows.last() = QString(side, u'#');
    const int middle = side / 2;
    return {.name = name,
            .role = name == "main" ? Prefab::Role::Main : Prefab::Role::Room,
            .minCount = minCount,
            .cells = parseTextMap(Legend::standard(), rows).cells,
            .sockets = {{{middle, 0}, {0, -1}},
                        {{side - 1, middle}, {1, 0}},
                        {{middle, side - 1}, {0, 1}},
                        {{0, middle}, {-1, 0}}},
            .rule = rule};
}

/// Returns the fewest doors on a walk from the start to the middle of each room, by its name.
QMultiMap<QString, int> doorsToRooms(const Base& base)
{
    const Rows rows = rowsOf(base.cells);
    QHash<QPoint, int> doors;
    std::deque<std::pair<QPoint, int>> next{{ofType(base.objects, "start").first().cell(), 0}};
    while (!next.empty()) {
        const auto [cell, count] = next.front();
        next.pop_front();
        if (doors.contains(cell))
            continue;
        doors[cell] = count;
        for (const QPoint step : sideSteps) {
            if (charAt(rows, cell + step) == '.')
                next.emplace_front(cell + step, count);
            else if (charAt(rows, cell + step) == '+')
                next.emplace_back(cell + step, count + 1);
        }
    }
    QMultiMap<QString, int> depths;
    for (const MapObject& room : ofType(base.objects, "room"))
        depths.insert(room.name, doors.value(room.cell(), -1));
    return depths;
}

/// Returns the sorted nodes of the rooms that a walk from `room` enters first.
QStringList nodesReachedFrom(const MapObject& room, const QList<MapObject>& rooms, const Rows& rows)
{
    QStringList nodes;
    QList<QPoint> reached{room.cell()};
    for (qsizetype next = 0; next < reached.size(); ++next) {
        const QPoint cell = reached[next];
        const auto other = std::ranges::find_if(rooms, [&](const MapObject& each) {
            return each != room && each.cells().contains(cell);
        });
        if (other != rooms.end()) {
            nodes.append(findBy(other->properties, &Property::name, "node")->value.toString());
            continue;
        }
        for (const QPoint step : sideSteps) {
            if (QString(".+").contains(charAt(rows, cell + step)) && !reached.contains(cell + step))
                reached.append(cell + step);
        }
    }
    nodes.sort();
    return nodes;
}

QStringList roomNamesIn(const Base& base)
{
    QStringList names;
    for (const MapObject& room : ofType(base.objects, "room"))
        names.append(room.name);
    names.sort();
    names.removeDuplicates();
    return names;
}

QRect roomCalled(const Base& base, const QString& name)
{
    return findBy(base.objects, &MapObject::name, name)->cells();
}

Trial trialWithBoss(int side = 15)
{
    Trial trial("rooms");
    trial.project.prefabs.append(squareRoom("Boss", side, {.isFarthest = true}));
    return trial;
}

} // namespace

/// Placement rules, and the choice of prefabs for a step.
class PrefabRulesTest : public QObject {
    Q_OBJECT

private slots:
    void everyRuleHoldsWithAllLoopsOpen()
    {
        Trial trial("rooms", {70, 70});
        trial.set({{"loops", 100}});
        trial.project.prefabs = {squareRoom("main", 5),
                                 squareRoom("plain", 5),
                                 squareRoom("shop", 5, {.maxDepth = 1}, 1),
                                 squareRoom("vault", 5, {.minDepth = 3, .maxDepth = 4}, 2),
                                 squareRoom("crypt", 5, {.minDepth = 6}, 1),
                                 squareRoom("boss", 5, {.isFarthest = true})};
        qsizetype loops = 0;
        for (int seed = 0; seed < 100; ++seed) {
            const Base base = trial.run(seed);
            QMultiMap<QString, int> depths = doorsToRooms(base);
            QCOMPARE(depths.size(), 30);
            QCOMPARE(std::ranges::max(depths.values("shop")), 1);
            QVERIFY(depths.count("vault") >= 2);
            QVERIFY(std::ranges::min(depths.values("vault")) >= 3);
            QVERIFY(std::ranges::max(depths.values("vault")) <= 4);
            QVERIFY(std::ranges::min(depths.values("crypt")) >= 6);
            QCOMPARE(depths.count("boss"), 1);
            const int boss = depths.take("boss");
            QVERIFY(boss > std::ranges::max(depths.values()));
            loops += cellsWith(rowsOf(base.cells), "+").size() - 29;
        }
        QVERIFY(loops > 100);
    }

    void roomsNameTheRoomsThatTheyLeadTo()
    {
        Trial trial("rooms", {70, 70});
        Prefab fork = squareRoom("fork", 3);
        fork.role = Prefab::Role::Corridor;
        trial.project.prefabs = {squareRoom("main", 9), squareRoom("plain", 9), fork};
        for (int seed = 0; seed < 20; ++seed) {
            const Base base = trial.run(seed);
            const QList<MapObject> rooms = ofType(base.objects, "room");
            for (const MapObject& room : rooms) {
                QStringList named = findBy(room.properties, &Property::name, "connections")
                                        ->value.toString()
                                        .split(u',');
                named.sort();
                QCOMPARE(named, nodesReachedFrom(room, rooms, rowsOf(base.cells)));
            }
        }
    }

    void theBossRoomIsDeepestAmongTheBuiltInRoomsAndHoldsTheExit()
    {
        Trial trial = trialWithBoss();
        for (int seed = 0; seed < 60; ++seed) {
            const Base base = trial.run(seed);
            QMultiMap<QString, int> depths;
            for (const MapObject& room : ofType(base.objects, "room"))
                depths.insert(room.name, room.properties.first().value.toInt());
            QCOMPARE(depths.size(), 30);
            const int boss = depths.take("Boss");
            QVERIFY(boss > std::ranges::max(depths.values()));
            QCOMPARE(ofType(base.objects, "exit").size(), 1);
            QVERIFY(roomCalled(base, "Boss").contains(ofType(base.objects, "exit").first().cell()));
            QVERIFY(findProblems(trial.project, trial.levelWith(base)).isOk());
        }
    }

    void aLaterStepPutsTheExitInTheBossRoom()
    {
        Trial trial = trialWithBoss();
        trial.set({{"prefabs", "!stairs"}});
        QVERIFY(ofType(trial.run(1).objects, "exit").isEmpty());
        appendStep(trial.level.recipe, trial.generators.require("endpoints").info);
        for (int seed = 0; seed < 10; ++seed) {
            const Base base = trial.run(seed);
            QVERIFY(roomCalled(base, "Boss").contains(ofType(base.objects, "exit").first().cell()));
            QVERIFY(ofType(base.objects, "room")
                        .first()
                        .cells()
                        .contains(ofType(base.objects, "start").first().cell()));
        }
    }

    void aLockedBossRoomStaysTheOnlyOne()
    {
        Trial trial = trialWithBoss();
        const Base first = trial.run(1);
        trial.level = trial.levelWith(first);
        trial.level.locks.write(Raster<quint8>(roomCalled(first, "Boss"), 1));
        const Base second = trial.run(2);
        QCOMPARE(std::ranges::count(second.objects, "Boss", &MapObject::name), 1);
        QCOMPARE(ofType(second.objects, "exit"), ofType(first.objects, "exit"));
    }

    void rulesThatCannotBeMetAreNamed()
    {
        QVERIFY(trialWithBoss(70).failure<GenerationError>().contains(
            "\"Boss\" must lie farthest from the start, but none of 100 layouts within 84×66"));

        Trial trial = trialWithBoss();
        trial.project.prefabs.last().rule.minDepth = 30;
        QVERIFY(trial.failure<GenerationError>().contains("takes at least 31 rooms"));

        trial = trialWithBoss();
        for (Socket& socket : trial.project.prefabs.last().sockets)
            socket.tag = "gate";
        QVERIFY(trial.failure<GenerationError>().contains("no other prefab has a socket"));

        trial = trialWithBoss();
        trial.project.prefabs.last().rule.maxDepth = 3;
        trial.project.prefabs.append(squareRoom("Crypt", 9, {.minDepth = 3}, 1));
        QVERIFY(trial.failure<GenerationError>().contains(
            "\"Crypt\" must lie at a depth of 3 or more"));
    }

    void aStepUsesOnlyItsSet()
    {
        Trial trial("rooms");
        trial.project.prefabs = {squareRoom("main", 5), squareRoom("Зал, big", 5),
                                 squareRoom("!cell", 5)};
        const QString text = PrefabSet{.chosen = {"MAIN", "зал, BIG"}}.text();
        QCOMPARE(roomNamesIn(trial.set({{"prefabs", text}}).run(1)),
                 QStringList({"main", "Зал, big"}));
        QCOMPARE(roomNamesIn(trial.set({{"prefabs", "main, \\!cell"}}).run(1)),
                 QStringList({"!cell", "main"}));
        QCOMPARE(roomNamesIn(trial.set({{"prefabs", "!!cell"}}).run(1)),
                 QStringList({"main", "Зал, big"}));
        QVERIFY(
            trial.set({{"prefabs", "main, hal"}}).failure<Error>().contains("no prefab \"hal\""));
    }

    void stepsFollowRenamedAndDeletedPrefabs()
    {
        Trial trial("rooms");
        trial.set(
            {{"prefabs", "great hall, Cell, Chapel"}, {"graph", "graph { a [prefab=cell] }"}});
        Project project = trial.project;
        project.levels = {trial.level};
        const auto indexOf = [&](const char* name) {
            return int(findPrefab(project.prefabs, name) - project.prefabs.constData());
        };
        renamePrefabEverywhere(project, indexOf("Cell"), "Jail");
        removePrefab(project, indexOf("Chapel"));
        const QVariantMap parameters = project.levels[0].recipe.steps[0].parameters;
        QCOMPARE(parameters["prefabs"], "great hall, Jail");
        QVERIFY(parameters["graph"].toString().contains("prefab=Jail"));
    }

    void aPresetsPrefabsChangeNoOtherLevel()
    {
        Trial theirs("rooms");
        theirs.project.prefabs = {squareRoom("main", 7), squareRoom("Cell", 5)};
        const Base expected = theirs.run(3);
        const Preset preset = presetOf(theirs.project, theirs.levelWith(expected),
                                       theirs.generators, standardProject().prefabs);

        Trial ours("rooms");
        const Base before = ours.run(3);
        ours.project.levels = {ours.level};
        const Level added = levelFor(ours.project, preset, ours.generators);
        ours.level = ours.project.levels[0];
        QCOMPARE(ours.run(3).content(), before.content());
        QCOMPARE(runRecipe(ours.project, added, ours.generators).cells, expected.cells);
        QCOMPARE(roomNamesIn(runRecipe(ours.project, added, ours.generators)),
                 QStringList({"Cell 2", "main"}));

        // A prefab that the designer adds later is still used.
        addPrefab(ours.project, squareRoom("Late", 9, {}, 1));
        QVERIFY(roomNamesIn(ours.run(3)).contains("Late"));
    }
};

MAPWRIGHT_SUITE(PrefabRulesTest)

} // namespace mapwright::test

#include "prefab_rules_test.moc"
