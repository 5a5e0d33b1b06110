#include "core/analysis/check.h"
#include "core/analysis/world_check.h"
#include "core/edit/hand_work.h"
#include "core/edit/link_edits.h"
#include "core/formats/files.h"
#include "core/formats/project/built_in.h"
#include "core/formats/project/preset_files.h"
#include "core/generate/recipe_edits.h"
#include "core/generate/world_run.h"
#include "core/model/shown_objects.h"
#include "core/model/world_geometry.h"
#include "core/repair/repair.h"
#include "core/search/candidate.h"
#include "tests/plugins/survey.h"
#include "tests/support/suite.h"
#include <QTemporaryDir>
#include <QTest>

namespace mapwright::test {

namespace {

const GeneratorRegistry& generators()
{
    return shippedGenerators();
}

/// A project whose levels are placed in cells, and what a designer does to it.
struct Region {
    /// `source` is a preset's id, or generators' ids with commas between them.
    int add(const QString& source, QPoint at, QSize size, int width = 1)
    {
        const QStringList ids = source.split(u',');
        Level level;
        if (generators().find(ids.first())) {
            level = levelFor(project, generators().require(ids.first()).info);
            for (const QString& id : ids.mid(1))
                appendStep(level.recipe, generators().require(id).info);
        } else {
            level =
                levelFor(project, openPreset(":/presets/" + source + ".mwpreset"), generators());
        }
        Level sized = Level::blank(level.name, size, level.theme);
        sized.recipe = level.recipe;
        sized.rules.movement.width = width;
        const int id = project.addLevel(sized);
        project.world.places[id] = {at * 16};
        return id;
    }

    int draw(const Rows& rows, QPoint at)
    {
        Level level = Level::blank("Drawn", {int(rows[0].size()), int(rows.size())}, "dungeon");
        forEachCell(level.bounds(), [&](QPoint cell) {
            level.baseTerrain().paint.set(
                cell, {project.legend.terrainFor(charAt(rows, cell).unicode())->id});
        });
        const int id = project.addLevel(level);
        project.world.places[id] = {at * 16};
        return id;
    }

    Level& level(int id) { return *project.level(id); }

    void reroll(int id, quint64 seed)
    {
        level(id).recipe.seed = seed;
        adoptRuns(project, {{id, seed, runRecipe(project, level(id), generators())}}, generators());
    }

    void rerollAll(quint64 seed)
    {
        adoptRuns(project, runLevels(project, levelsWithRecipes(project), seed, generators()),
                  generators());
    }

    void move(int id, QPoint at)
    {
        const Project before = project;
        project.world.places[id] = {at * 16};
        joinChangedLevels(project, before, generators());
    }

    void paint(int id, const QRect& cells, const QString& terrain)
    {
        forEachCell(cells, [&](QPoint cell) {
            level(id).baseTerrain().paint.set(cell, {project.legend.terrain(terrain)->id});
        });
    }

    void place(int id, MapObject entity)
    {
        entity.id = level(id).takeObjectId(entity);
        level(id).baseEntities().paint.append(entity);
    }

    QList<MapObject> entities(int id, const QString& type)
    {
        QList<MapObject> found;
        for (const MapObject* entity : entitiesOf(project.legend, level(id))) {
            if (entity->type == type)
                found.append(*entity);
        }
        return found;
    }

    QPoint cornerOf(int id) const { return project.world.places[id].position / 16; }

    /// Returns the world's cells that can be walked on. Entities whose type begins with `shut`
    /// block.
    QSet<QPoint> floor(const QString& shut = "none") const
    {
        QSet<QPoint> cells;
        for (const Level& each : project.levels) {
            const Raster<Cell> terrain = each.terrain(each.bounds());
            forEachCell(each.bounds(), [&](QPoint cell) {
                if (project.legend.isWalkable(terrain[cell]))
                    cells.insert(cell + cornerOf(each.id));
            });
            for (const MapObject* entity : entitiesOf(project.legend, each)) {
                if (project.legend.entityType(entity->type)->blocks ||
                    entity->type.startsWith(shut))
                    forEachCell(entity->cells(),
                                [&](QPoint cell) { cells.remove(cell + cornerOf(each.id)); });
            }
        }
        return cells;
    }

    LinkSpot spotOf(int id, const QString& type)
    {
        return {id, ObjectRef::to(level(id).baseLayers.entities, entities(id, type).first())};
    }

    /// Returns true if a way without doors leads from one level's start to an entity of another.
    bool walksTo(int from, int to, const QString& type)
    {
        return walk(floor("door_"), entities(from, "start").first().cell() + cornerOf(from))
            .contains(entities(to, type).first().cell() + cornerOf(to));
    }

    /// Returns the positions to which a square character can walk.
    static QSet<QPoint> walk(const QSet<QPoint>& floor, QPoint from, int width = 1)
    {
        QSet<QPoint> reached;
        for (QList<QPoint> waiting{from}; !waiting.isEmpty();) {
            const QPoint at = waiting.takeLast();
            bool fits = !reached.contains(at);
            forEachCell(QRect(at, QSize(width, width)),
                        [&](QPoint cell) { fits = fits && floor.contains(cell); });
            if (!fits)
                continue;
            reached.insert(at);
            for (const QPoint step : sideSteps)
                waiting.append(at + step);
        }
        return reached;
    }

    /// Returns true if one walk leads through the largest area of every level.
    bool isJoined() const
    {
        const int width = project.levels.first().rules.movement.width;
        const QSet<QPoint> all = floor();
        QSet<QPoint> reached;
        for (const Level& each : project.levels) {
            QSet<QPoint> own = all;
            own.removeIf(
                [&](QPoint at) { return !each.bounds().contains(at - cornerOf(each.id)); });
            QSet<QPoint> largest;
            for (QSet<QPoint> left = own; !left.isEmpty();) {
                const QPoint from = *left.cbegin();
                const QSet<QPoint> area = walk(own, from, width);
                left -= area;
                left.remove(from);
                largest = area.size() > largest.size() ? area : largest;
            }
            if (reached.isEmpty())
                reached = walk(all, *largest.cbegin(), width);
            if (!reached.contains(largest))
                return false;
        }
        return true;
    }

    Project project = standardProject();
};

QList<QPoint> openCellsOnEdge(Region& region, int id, int side)
{
    QList<QPoint> cells;
    forEachCell(edgeCells(region.level(id).size, side), [&](QPoint cell) {
        if (region.project.legend.isWalkable(region.level(id).terrainAt(cell)))
            cells.append(cell);
    });
    return cells;
}

constexpr int east = 1;
constexpr int west = 3;

} // namespace

class OpeningsTest : public QObject {
    Q_OBJECT

private slots:
    void levelsStayJoinedThroughRerollsInAnyOrder_data()
    {
        QTest::addColumn<QStringList>("sources");
        QTest::addColumn<int>("width");
        QTest::newRow("bare") << QStringList{"cave", "maze", "bsp", "island"} << 1;
        QTest::newRow("presets") << QStringList{"caverns", "fortress", "kingdom", "crypt"} << 1;
        QTest::newRow("open") << QStringList{"ruins", "noise", "labyrinth", "ruins"} << 1;
        QTest::newRow("graphs") << QStringList{"graph", "cave", "rooms", "graph"} << 1;
        QTest::newRow("wide") << QStringList{"caverns", "fortress", "bsp", "kingdom"} << 2;
    }

    void levelsStayJoinedThroughRerollsInAnyOrder()
    {
        QFETCH(QStringList, sources);
        QFETCH(int, width);
        Region region;
        const QList<QPoint> corners{{0, 0}, {36, 5}, {-8, 28}, {72, 12}};
        for (int index = 0; index < 4; ++index) {
            const int id = region.add(sources[index], corners[index], {36, 28}, width);
            if (sources[index] == u"graph")
                region.level(id).recipe.steps[0].parameters["count"] = 5;
        }
        region.rerollAll(1);
        QVERIFY(region.isJoined());
        Random random(7);
        const int rounds = std::max(5, qEnvironmentVariableIntValue("MAPWRIGHT_PRESET_SEEDS"));
        for (int round = 0; round < rounds; ++round) {
            region.reroll(1 + int(random.below(4)), random.below(1000));
            QVERIFY2(region.isJoined(), qPrintable(QString::number(round)));
        }
    }

    void oneSeedGivesOneWorldWhateverCameBefore()
    {
        Region fresh;
        fresh.add("caverns", {0, 0}, {30, 24});
        fresh.add("caverns", {30, 0}, {30, 24});
        Region used = fresh;
        fresh.rerollAll(5);
        used.rerollAll(9);
        used.rerollAll(5);
        for (const int id : {1, 2})
            QCOMPARE(baseOf(used.level(id)), baseOf(fresh.level(id)));
        QVERIFY(baseOf(fresh.level(1)).cells != baseOf(fresh.level(2)).cells);
    }

    void draggingLevelsTogetherOnlyDigsAndApartFillsInAgain()
    {
        Region region;
        region.add("bsp,endpoints,keys", {0, 0}, {36, 28});
        region.add("cave,connect,endpoints,scatter", {100, 0}, {30, 24});
        region.rerollAll(3);
        Region apart = region;
        for (const int y : {0, 9, -14}) {
            region.move(2, {36, y});
            QVERIFY(region.isJoined());
            QCOMPARE(openCellsOnEdge(region, 1, east).size(), 1);
        }
        for (const int id : {1, 2}) {
            const MapContent joined = baseOf(region.level(id));
            QCOMPARE(joined.objects, baseOf(apart.level(id)).objects);
            for (const auto& change : Patch::between(baseOf(apart.level(id)), joined).cells)
                QVERIFY(!region.project.legend.isWalkable(apart.level(id).terrainAt(change.at)));
        }

        const QTemporaryDir folder;
        saveProject(region.project, folder.filePath("world.mapwright"));
        Region opened{openProject(folder.filePath("world.mapwright"))};
        for (const int id : {2, 1}) {
            opened.reroll(id, opened.level(id).recipe.seed);
            QCOMPARE(baseOf(opened.level(1)), baseOf(region.level(1)));
            QCOMPARE(baseOf(opened.level(2)), baseOf(region.level(2)));
        }
        opened.move(2, {100, 0});
        for (const int id : {1, 2})
            QCOMPARE(baseOf(opened.level(id)), baseOf(apart.level(id)));
    }

    void aHandMadeEdgeDecides()
    {
        Region region;
        const int cave = region.add("caverns", {0, 0}, {30, 24});
        const int house =
            region.draw({"#####", "....#", "#...#", "#...#", "....#", "#####"}, {30, 8});
        region.draw({"####", "#..#", "####"}, {-4, 8});
        const Level drawn = region.level(house);
        for (quint64 seed = 1; seed <= 3; ++seed) {
            region.reroll(cave, seed);
            QCOMPARE(openCellsOnEdge(region, cave, east), (QList<QPoint>{{29, 9}, {29, 12}}));
            QCOMPARE(openCellsOnEdge(region, cave, west), QList<QPoint>());
            QVERIFY(Region::walk(region.floor(), region.entities(cave, "start")[0].cell())
                        .contains({32, 10}));
            QCOMPARE(region.level(house), drawn);
        }
    }

    void paintWinsAndTheOpeningGoesElsewhere()
    {
        Region region;
        region.add("cave,connect", {0, 0}, {30, 24});
        region.add("cave,connect", {30, 0}, {30, 24});
        region.rerollAll(2);
        const QPoint first = openCellsOnEdge(region, 1, east).value(0);
        region.paint(1, QRect(first, first).adjusted(0, -1, 0, 1), "wall");
        region.reroll(1, 2);
        QVERIFY(region.isJoined());
        QVERIFY(!openCellsOnEdge(region, 1, east).contains(first));

        region.paint(1, edgeCells({30, 24}, east), "wall");
        region.rerollAll(3);
        QCOMPARE(openCellsOnEdge(region, 2, west), QList<QPoint>());
    }

    void noPassageLeadsBehindALockedDoor()
    {
        Region region;
        const int middle = region.add("bsp,endpoints,keys", {0, 0}, {40, 30});
        region.add("cave,connect", {40, 0}, {20, 30});
        region.add("cave,connect", {0, 30}, {60, 20});
        qsizetype doors = 0;
        for (quint64 seed = 1; seed <= 8; ++seed) {
            if (seed % 2 == 1)
                region.rerollAll(seed);
            else
                region.reroll(middle, seed);
            const QSet<QPoint> reached =
                Region::walk(region.floor("door_"), region.entities(middle, "start")[0].cell());
            for (const int side : {east, 2})
                QVERIFY(reached.contains(openCellsOnEdge(region, middle, side).value(0)));
            const bool isLocked = !region.entities(middle, "door_red").isEmpty();
            QCOMPARE(reached.contains(region.entities(middle, "exit")[0].cell()), !isLocked);
            doors += int(isLocked);
        }
        QVERIFY(doors >= 4);
    }

    void linkedEdgesGetOpeningsToo()
    {
        Region region;
        region.add("cave,connect", {0, 0}, {30, 24});
        region.add("maze", {0, 100}, {21, 21});
        region.project.world.links = {{{.level = 1, .side = east}, {.level = 2, .side = 0}, false}};
        region.rerollAll(4);
        const QList<QPoint> leaving = openCellsOnEdge(region, 1, east);
        QCOMPARE(leaving.size(), 1);
        QCOMPARE(openCellsOnEdge(region, 2, 0), (QList<QPoint>{{leaving[0].y(), 0}}));
    }

    void movedStairsGetNoTwinAndStayReachable()
    {
        Region region;
        const int id = region.add("cave,endpoints,landmark,landmark", {0, 0}, {30, 24});
        region.level(id).recipe.steps[2].parameters["name"] = "Down";
        region.level(id).recipe.steps[3].parameters["name"] = "Up";
        region.reroll(id, 1);
        MapObject moved = region.entities(id, "stairs")[0];
        MapObject edited = region.entities(id, "stairs")[1];
        moved.position = {1, 1};
        edited.properties = {{"floor", Property::Type::Int, 2}};
        region.place(id, moved);
        region.place(id, edited);
        for (const quint64 seed : {1, 2, 3, 1}) {
            region.reroll(id, seed);
            const QList<MapObject> stairs = region.entities(id, "stairs");
            QCOMPARE(stairs.size(), 2);
            QCOMPARE(stairs[0].cell(), QPoint(1, 1));
            QCOMPARE(stairs[1].name, "Up");
            QCOMPARE(stairs[1].properties, edited.properties);
            const QSet<QPoint> reached =
                Region::walk(region.floor(), region.entities(id, "start")[0].cell());
            QVERIFY(reached.contains(stairs[0].cell()) && reached.contains(stairs[1].cell()));
        }
    }

    void aRoomThatOnlyALinkEntersIsNotDugOpen()
    {
        Region region;
        const int town = region.draw({".....", "....."}, {100, 0});
        region.place(town, MapObject::entity("start", {0, 0}));
        region.place(town, MapObject::entity("exit", {0, 1}));
        const int cave = region.add("cave,connect,landmark,repair", {0, 0}, {30, 24});
        region.level(cave).recipe.steps[0].parameters["start"] = false;
        region.level(cave).recipe.steps[2].parameters["name"] = "Up";
        region.project.world.links = {
            {{.level = town, .cell = QPoint(4, 0)}, {.level = cave, .name = "Up"}}};
        region.reroll(cave, 1);
        region.paint(cave, {0, 0, 3, 4}, "wall");
        region.paint(cave, {1, 1, 1, 2}, "floor");
        region.reroll(cave, 1);
        // Only the east wall is left to the recipe.
        region.level(cave).baseTerrain().paint.set({2, 1}, Cell::untouched());
        QVERIFY(!region.floor().contains({2, 1}));
        const QPoint room(1, 1);
        region.project.world.links.append(
            {{.level = town, .cell = QPoint(4, 1)}, {.level = cave, .cell = room}});
        const auto isJoined = [&](Region& each) {
            return Region::walk(each.floor(), each.entities(cave, "stairs")[0].cell())
                .contains(room);
        };
        Region onlyWayIn = region;
        for (const bool rebuilds : {false, true}) {
            if (rebuilds)
                forgetRun(region.level(cave));
            region.reroll(cave, 1);
            QVERIFY(!isJoined(region));
            const WorldReport world = checkWorld(region.project);
            for (const auto& report : world.levels)
                QVERIFY2(report->isOk(), qPrintable(report->problems.value(0).message));
        }
        onlyWayIn.project.world.links.removeFirst();
        onlyWayIn.reroll(cave, 1);
        QVERIFY(isJoined(onlyWayIn));
    }

    void aSeedIsJudgedWithItsWorld()
    {
        Region region;
        const int cave = region.add("cave,connect", {0, 0}, {30, 24});
        region.level(cave).recipe.steps[0].parameters["start"] = false;
        const int home = region.draw({"..."}, {-3, 8});
        const int goal = region.draw({"..."}, {30, 8});
        region.place(home, MapObject::entity("start", {0, 0}));
        region.place(goal, MapObject::entity("exit", {2, 0}));
        const SearchSpace open(region.project, region.level(cave), generators());
        QCOMPARE(open.evaluate({1}).reason, "");
        const Report report = open.generateAndCheck({1}).second;
        QVERIFY(report.isOk());
        QVERIFY(report.route.contains(QPoint(0, 8)) && report.route.contains(QPoint(29, 8)));

        region.place(goal, MapObject::entity("door_red", {1, 0}));
        const SeedResult shut =
            SearchSpace(region.project, region.level(cave), generators()).evaluate({1});
        QCOMPARE(shut.verdict, SeedVerdict::Unplayable);
        QVERIFY(shut.reason.startsWith(region.level(goal).name));
    }

    void aKeyRepairInALevelWithNoStartSurvivesAnotherLayout()
    {
        Region region;
        const int home = region.draw({"..."}, {100, 0});
        region.place(home, MapObject::entity("start", {0, 0}));
        const int id = region.add("cave,connect", {0, 0}, {30, 24});
        region.level(id).recipe.steps[0].parameters["start"] = false;
        region.paint(id, {1, 1, 28, 22}, "floor");
        region.paint(id, {20, 0, 1, 24}, "wall");
        region.paint(id, {20, 5, 1, 1}, "floor");
        region.place(id, MapObject::entity("stairs", {3, 3}));
        region.place(id, MapObject::entity("door_red", {20, 5}));
        region.place(id, MapObject::entity("exit", {25, 5}));
        region.project.world.links = {
            {{.level = home, .cell = QPoint(2, 0)},
             {.level = id, .object = region.entities(id, "stairs")[0].id}}};
        region.reroll(id, 1);
        region.level(id) = repairLevel(region.project, region.level(id)).level;
        QCOMPARE(region.entities(id, "key_red").size(), 1);
        const quint64 layout = region.level(id).layout();
        region.level(id).recipe.steps[0].variation = 1;
        region.reroll(id, 1);
        QVERIFY(region.level(id).layout() != layout);
        QCOMPARE(region.level(id).generation.notices, QList<Notice>());
        QCOMPARE(region.entities(id, "key_red").size(), 1);
    }

    void aNoticeInAnotherLanguageIsReplacedToo()
    {
        Region region;
        const int cave = region.add("cave,connect", {0, 0}, {30, 24});
        const int house = region.draw({"..."}, {30, 8});
        region.paint(cave, edgeCells({30, 24}, east), "wall");
        region.reroll(cave, 1);
        QList<Notice>& notices = region.level(cave).generation.notices;
        QCOMPARE(notices.size(), 1);
        notices.first().message = "Kein Gang";
        const Notice other{"Etwas anderes", QPoint(29, 5)};
        notices.prepend(other);
        region.move(house, {100, 0});
        QCOMPARE(region.level(cave).generation.notices, QList{other});
    }

    void aKeyInAnotherLevelIsNotAddedAgain()
    {
        Region region;
        const int locked = region.add("maze,endpoints,keys,repair", {0, 0}, {21, 15});
        const int other = region.draw({"...", "..."}, {100, 0});
        region.place(other, MapObject::entity("key_blue", {1, 1}));
        region.paint(locked, {9, 7, 1, 1}, "floor");
        region.place(locked, MapObject::entity("door_blue", {9, 7}));
        Region alone = region;
        alone.project.world = {};
        for (quint64 seed = 1; seed <= 3; ++seed) {
            region.reroll(locked, seed);
            alone.reroll(locked, seed);
            QCOMPARE(region.entities(locked, "key_blue").size(), 0);
            QCOMPARE(alone.entities(locked, "key_blue").size(), 1);
        }
    }

    void aRiverThatNeedsAnItemGetsNoWayAroundIt()
    {
        Region region;
        ItemRules{.needs = {"flippers"}}.writeInto(
            findBy(region.project.legend.terrains, &Terrain::key, "water")->fields);
        const int id = region.add("maze,connect,endpoints,repair", {0, 0}, {21, 15});
        region.reroll(id, 1);
        const Grid<Cell> maze = baseOf(region.level(id)).cells;
        for (QPoint cell(9, 0); cell.y() < 15; ++cell.ry()) {
            if (region.project.legend.isWalkable(maze.at(cell)))
                region.paint(id, {cell, cell}, "water");
        }
        for (const bool rebuilds : {false, true}) {
            if (rebuilds)
                forgetRun(region.level(id));
            region.reroll(id, 1);
            QCOMPARE(baseOf(region.level(id)).cells, maze);
            QCOMPARE(region.entities(id, "item").size(), 0);
        }
    }

    void aLevelOfAWorldGetsNoStartOrExit()
    {
        Region region;
        const int id = region.add("cave,connect,landmark,repair", {0, 0}, {30, 24});
        region.level(id).recipe.steps[0].parameters["start"] = false;
        region.level(id).recipe.steps[2].parameters["entity"] = "exit";
        Region alone = region;
        alone.project.world = {};
        region.reroll(id, 1);
        alone.reroll(id, 1);
        QCOMPARE(region.entities(id, "start").size(), 0);
        QCOMPARE(alone.entities(id, "start").size(), 1);
    }

    void noPassageLeadsAroundADoorOfAnotherLevel()
    {
        for (int seed = 1; seed <= 4; ++seed) {
            // The fortress's exit, behind its door, is the only way to the vault.
            Region region;
            const int fortress = region.add("fortress", {0, 0}, {48, 32});
            const int vault = region.add("cave,connect,endpoints", {60, 20}, {24, 24});
            const int cave = region.add("cave,connect", {0, 100}, {60, 24});
            region.rerollAll(seed);
            addLink(region.project, region.spotOf(fortress, "exit"), region.spotOf(vault, "start"),
                    true);

            region.move(cave, {0, 32});
            QCOMPARE(region.project.world.apart, QList{LevelPair::of(vault, cave)});
            QVERIFY(region.walksTo(fortress, cave, "start") &&
                    !region.walksTo(fortress, vault, "exit"));
            region.rerollAll(seed + 10);
            QVERIFY(region.walksTo(fortress, cave, "start") &&
                    !region.walksTo(fortress, vault, "exit"));

            const Project unpainted = region.project;
            region.paint(cave, {59, 5, 1, 1}, "floor");
            joinChangedLevels(region.project, unpainted, generators());
            QVERIFY(region.walksTo(fortress, vault, "exit"));
            region.move(cave, {0, 100});
            QVERIFY(region.project.world.apart.isEmpty());
        }
    }
};

MAPWRIGHT_SUITE(OpeningsTest)

} // namespace mapwright::test

#include "openings_test.moc"
