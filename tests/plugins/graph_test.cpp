#include "core/analysis/check.h"
#include "core/base/lookup.h"
#include "core/edit/resize.h"
#include "core/edit/terrain_edits.h"
#include "core/generate/needed_size.h"
#include "core/generate/toolkit/room_graph_problems.h"
#include "tests/plugins/room_survey.h"
#include "tests/plugins/sample_graphs.h"
#include "tests/plugins/survey.h"
#include "tests/support/suite.h"
#include <QTest>

namespace mapwright::test {

namespace {

const QString keep = R"(graph {
    hall [role=start]; shop [tag=shop]; vault [gives=key_red]; store [gives="small_key, hook"];
    works [toggles=lever]; boss [prefab="Great hall", role=exit, entities="monster:Ogre"];
    hall -- shop; hall -- a -- vault -- hall; a -- b [needs=key_red]; b -- store;
    b -- works [uses_up=small_key]; works -- c [needs=hook]; c -- hall [dir=forward];
    c -- boss [needs=lever];
})";

/// Returns the level's errors, or an empty string.
QString errorsOf(const Trial& trial, const Base& base)
{
    const Report report = findProblems(trial.project, trial.levelWith(base));
    return report.isOk() ? QString()
                         : report.problems.first().message + u'\n' +
                               rowsOf(base.cells, base.objects).join(u'\n');
}

QStringList typesIn(const Trial& trial, const Base& base, const QString& node)
{
    QStringList types;
    for (const MapObject& entity : entitiesIn(trial.project.legend, base, node))
        types.append(entity.type);
    return types;
}

QStringList blamedBy(Trial trial)
{
    try {
        trial.run(1);
    } catch (const RoomGraphError& error) {
        return error.rooms();
    }
    return {};
}

} // namespace

class GraphTest : public QObject {
    Q_OBJECT

private slots:
    void theCellsHaveExactlyTheGraph_data()
    {
        using namespace graphs;
        QTest::addColumn<QString>("dot");
        QTest::addColumn<int>("width");
        QTest::addColumn<int>("seeds");
        const auto row = [](const char* name, const Edges& edges, int width, int seeds) {
            QTest::newRow(name) << dotOf(edges) << width << seeds;
        };
        row("three rooms", grid(3, 1), 1, 5);
        row("fortress", fortress(), 1, 3);
        row("grid", grid(4, 4), 1, 3);
        row("triangles", grid(3, 3, true), 1, 2);
        row("K4", wheel(3), 1, 3);
        row("wheel", wheel(9), 1, 2);
        row("hub", star(14), 1, 2);
        row("ring", rings(24, 1), 1, 2);
        row("nested cycles", rings(3, 3), 1, 1);
        row("rooms between two hubs",
            star(9) + Edges{{10, 0},
                            {10, 1},
                            {10, 2},
                            {10, 3},
                            {10, 4},
                            {10, 5},
                            {10, 6},
                            {10, 7},
                            {10, 8}},
            1, 2);
        row("double connections", {{0, 1}, {1, 0}, {1, 2}, {1, 2}, {1, 2}, {0, 2}}, 1, 2);
        row("110 rooms", grid(11, 10), 1, 1);
        row("wide grid", grid(3, 3), 2, 3);
        row("wide wheel", wheel(5), 3, 2);
        row("very wide K4", wheel(3), 6, 1);
    }
    void theCellsHaveExactlyTheGraph()
    {
        QFETCH(QString, dot);
        QFETCH(int, width);
        QFETCH(int, seeds);
        const RoomGraph graph = parseRoomGraph(dot);
        Trial trial = graphTrial({{"graph", dot}}, {.width = width});
        QSet<Rows> layouts;
        for (int seed = 1; seed <= seeds; ++seed) {
            const Base base = trial.run(seed);
            QCOMPARE(ofType(base.objects, roomObjectType).size(), graph.rooms.size());
            QCOMPARE(waysInCells(trial.project.legend, base), waysInGraph(graph));
            QCOMPARE(waysInProperties(base), waysInGraph(graph));
            QCOMPARE(errorsOf(trial, base), "");
            QVERIFY(base.notices.isEmpty());
            layouts.insert(rowsOf(base.cells));
        }
        QCOMPARE(layouts.size(), seeds);
    }

    void aSparseGraphHasShortCorridors()
    {
        Trial trial = graphTrial({{"graph", graphs::dotOf(graphs::fortress())}, {"corridors", 0}});
        const Base base = trial.run(1);
        QRegion rooms;
        for (const MapObject& room : ofType(base.objects, roomObjectType))
            rooms += room.cells();
        const auto cells =
            std::ranges::count_if(survey::openCells(rowsOf(base.cells)),
                                  [&](QPoint cell) { return !rooms.contains(cell); });
        QVERIFY2(cells < 3 * graphs::fortress().size(), qPrintable(QString::number(cells)));
    }

    void itemsLocksAndOneWaysAreWhereTheGraphSays()
    {
        for (int seed = 1; seed <= 6; ++seed) {
            Trial trial = graphTrial(
                {{"graph", keep}},
                {.diagonal = seed % 2 == 0, .cutsCorners = true, .width = seed > 4 ? 2 : 1});
            const Base base = trial.run(seed);
            QCOMPARE(waysInCells(trial.project.legend, base), waysInGraph(parseRoomGraph(keep)));
            QCOMPARE(errorsOf(trial, base), "");
            for (const auto& [room, type] : {std::pair("hall", "start"),
                                             {"boss", "exit"},
                                             {"vault", "key_red"},
                                             {"store", "small_key"},
                                             {"store", "item"},
                                             {"works", "lever"}}) {
                QVERIFY2(typesIn(trial, base, room).contains(type), type);
                QCOMPARE(ofType(base.objects, type).size(), 1);
            }
            for (const char* type : {"door_red", "small_door", "gate", "barrier"})
                QCOMPARE(ofType(base.objects, type).size(), 1);
            QCOMPARE(propertyText(ofType(base.objects, "item").first(), "gives"), "hook");
            QCOMPARE(propertyText(ofType(base.objects, "door_red").first(), "to"), "b");
            QCOMPARE(roomNamed(base, "boss").name, "Great hall");
            QVERIFY(
                ofType(entitiesIn(trial.project.legend, base, "boss"), "monster").value(0).name ==
                "Ogre");
            QCOMPARE(propertyText(roomNamed(base, "shop"), "tags"), "shop");
            QCOMPARE(propertyText(roomNamed(base, "store"), "depth"), "3");
        }
    }

    void tagsChoosePrefabsThatNoOtherRoomGets()
    {
        Trial trial = graphTrial(
            {{"graph",
              "graph { w [tag=WATER]; big [size=\"20x9\"]; w -- a -- b -- c -- d -- e -- big }"}});
        for (int seed = 1; seed <= 5; ++seed) {
            const Base base = trial.run(seed);
            for (const MapObject& room : ofType(base.objects, roomObjectType)) {
                const Prefab* prefab =
                    findBy(std::as_const(trial.project.prefabs), &Prefab::name, room.name);
                QCOMPARE(prefab && prefab->tags.contains("water"),
                         propertyText(room, "node") == "w");
            }
            QCOMPARE(roomNamed(base, "big").size, QSizeF(22, 11));
        }
    }

    void withoutPrefabsAllRoomsArePlain()
    {
        const QString dot = graphs::dotOf(graphs::grid(3, 2));
        Trial trial = graphTrial({{"graph", dot}});
        trial.project.prefabs.clear();
        const Base base = trial.run(1);
        QCOMPARE(waysInCells(trial.project.legend, base), waysInGraph(parseRoomGraph(dot)));
        QCOMPARE(errorsOf(trial, base), "");
    }

    void aPrefabWithoutWallsIsWalledIn()
    {
        const QString dot = graphs::dotOf(graphs::grid(3, 2));
        Trial trial = graphTrial({{"graph", dot}, {"corridors", 0}});
        trial.project.prefabs = {
            {.name = "Lawn",
             .cells = Raster<Cell>(QSize(7, 7), trial.cell("grass")),
             .sockets = {
                 {{3, 0}, {0, -1}}, {{3, 6}, {0, 1}}, {{0, 3}, {-1, 0}}, {{6, 3}, {1, 0}}}}};
        const Base base = trial.run(1);
        QCOMPARE(roomNamed(base, "1").name, "Lawn");
        QCOMPARE(waysInCells(trial.project.legend, base), waysInGraph(parseRoomGraph(dot)));
        QCOMPARE(errorsOf(trial, base), "");
    }

    void startAndExitAreFarApartAndInAnOrderThatWorks()
    {
        const auto endsOf = [](const QString& dot) {
            Trial trial = graphTrial({{"graph", dot}});
            const Base base = trial.run(1);
            QString ends;
            for (const char* type : {"start", "exit"}) {
                for (const RoomGraph::Room& room : parseRoomGraph(dot).rooms)
                    ends += typesIn(trial, base, room.name).contains(type) ? room.name : "";
            }
            return ends + errorsOf(trial, base);
        };
        QCOMPARE(endsOf("graph { m -- n -- a; m -- o -- z; m -- x }"), "az");
        QCOMPARE(endsOf("digraph { a; z -> m -> a }"), "za");
        QCOMPARE(endsOf("graph { a -- m [needs=key_red]; m -- z; z [gives=key_red] }"), "za");
        QCOMPARE(endsOf("graph { a -- b -- c -- d; b [role=start] }"), "bd");
        QCOMPARE(endsOf("graph { a }"), "aa");
    }

    void anImpossibleGraphBlamesItsRooms()
    {
        const auto blamed = [](const QString& dot) {
            return blamedBy(graphTrial({{"graph", dot}}));
        };
        QCOMPARE(blamed("graph { {a b c} -- {x y z}; z -- tail }"),
                 QStringList({"a", "b", "c", "x", "y", "z"}));
        QCOMPARE(blamed("graph { a -- b -- c; d }"), {"d"});
        QCOMPARE(blamed("graph { a -- b -- c; b [prefab=Treasury] }"), {"b"});
        Trial tight("graph", {30, 30});
        tight.set({{"graph", "graph { a -- b; b [size=\"40x40\"] }"}});
        QCOMPARE(blamedBy(tight), {"b"});
        QVERIFY(tight.failure<RoomGraphError>().contains("The graph needs about"));
    }

    void aLockedRoomStaysItsRoomOfTheGraph_data()
    {
        QTest::addColumn<QStringList>("rooms");
        QTest::addColumn<int>("margin");
        QTest::newRow("the start") << QStringList{"hall"} << 0;
        QTest::newRow("between locks") << QStringList{"b"} << 0;
        QTest::newRow("with its surroundings") << QStringList{"store"} << 2;
        QTest::newRow("only its middle") << QStringList{"vault"} << -2;
        QTest::newRow("neighbours") << QStringList{"a", "vault"} << 0;
        QTest::newRow("far apart") << QStringList{"shop", "boss"} << 0;
    }
    void aLockedRoomStaysItsRoomOfTheGraph()
    {
        QFETCH(QStringList, rooms);
        QFETCH(int, margin);
        Trial trial = graphTrial({{"graph", keep}});
        const Base first = trial.run(1);
        adoptBase(trial.level, first);
        for (const QString& room : rooms)
            lockCells(trial.project.legend, trial.level,
                      roomNamed(first, room).cells().adjusted(-margin, -margin, margin, margin));
        for (int seed = 2; seed <= 4; ++seed) {
            const Base base = trial.run(seed);
            QVERIFY(base.cells != first.cells);
            for (const QString& room : rooms)
                QCOMPARE(roomNamed(base, room).cells(), roomNamed(first, room).cells());
            QCOMPARE(ofType(base.objects, roomObjectType).size(), 9);
            QCOMPARE(ofType(base.objects, "key_red").size(), 1);
            QCOMPARE(waysInCells(trial.project.legend, base), waysInGraph(parseRoomGraph(keep)));
            QCOMPARE(errorsOf(trial, base), "");
        }
    }

    void aWayThatTheGraphLacksGivesAWarning()
    {
        const QString ring = "graph { a -- b -- c -- d -- e -- f -- a; b -- e; c -- g -- h }";
        Trial unlocked = graphTrial({{"graph", ring}});
        const Base first = unlocked.run(1);
        adoptBase(unlocked.level, first);
        const QStringList wanted = waysInGraph(parseRoomGraph(ring));
        const QRect used = first.cells.usedBounds();
        Random random(5);
        int laidOut = 0;
        const int rounds = std::max(12, qEnvironmentVariableIntValue("MAPWRIGHT_PRESET_SEEDS"));
        for (int round = 0; round < rounds; ++round) {
            Trial trial = unlocked;
            const auto below = [&](int limit) { return int(random.below(limit)); };
            const QRect cells{{used.x() + below(used.width()), used.y() + below(used.height())},
                              QSize{4 + below(16), 4 + below(16)}};
            lockCells(trial.project.legend, trial.level, cells & trial.level.bounds());
            Base base;
            try {
                base = trial.run(2 + round);
            } catch (const GenerationError&) {
                continue;
            }
            ++laidOut;
            const bool isExact = waysInCells(trial.project.legend, base) == wanted;
            const bool isWarned =
                std::ranges::any_of(std::as_const(base.notices), [](const Notice& notice) {
                    return notice.message.contains("joins rooms");
                });
            QVERIFY2(isExact != isWarned, qPrintable(QString::number(round)));
        }
        QVERIFY(laidOut >= rounds / 2);
    }

    void otherLockedFloorIsADeadEnd()
    {
        Trial trial = graphTrial({{"graph", keep}});
        trial.lock({40, 34}, {"###+###", "#.....#", "+.....+", "#.....#", "###+###"});
        trial.lock({3, 3}, {"#####", "#..$+", "#####"});
        for (int seed = 1; seed <= 4; ++seed) {
            const Base base = trial.run(seed);
            QCOMPARE(waysInCells(trial.project.legend, base), waysInGraph(parseRoomGraph(keep)));
            QCOMPARE(errorsOf(trial, base), "");
        }
    }

    void laterStepsAddNoWay()
    {
        Trial trial = graphTrial({{"graph", keep}});
        Trial repaired = trial;
        survey::addStep(survey::addStep(repaired, "connect"), "repair");
        for (int seed = 1; seed <= 3; ++seed)
            QCOMPARE(rowsOf(repaired.run(seed).cells), rowsOf(trial.run(seed).cells));
    }

    void aChangedStepGrowsTheLevelUnlessItWasMadeSmall()
    {
        Trial trial("graph");
        const Recipe before = trial.level.recipe;
        const auto size = [&] {
            return sizeAfterChange(trial.project, trial.level, before, trial.generators);
        };
        QCOMPARE(size(), trial.level.size);
        trial.set({{"count", 60}});
        QVERIFY(size().width() > trial.level.size.width());
        resizeForReroll(trial.level, {50, 40});
        QCOMPARE(size(), QSize(50, 40));
    }

    void aRerolledSelectionIsLeftAsItWas()
    {
        Trial trial = graphTrial({{"graph", keep}});
        const Base before = trial.run(1);
        trial.level.recipe.retouches = {{QRegion(30, 30, 20, 20), 7, 1}};
        const Base after = trial.run(1);
        QVERIFY(after.cells == before.cells);
        QVERIFY(after.notices.value(0).message.contains("laid out as a whole"));
    }
};

MAPWRIGHT_SUITE(GraphTest)

} // namespace mapwright::test

#include "graph_test.moc"
