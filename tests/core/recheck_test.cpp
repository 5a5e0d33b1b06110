#include "core/analysis/world_check.h"
#include "core/edit/object_edits.h"
#include "core/model/shown_objects.h"
#include "core/movement/nav_grid.h"
#include "core/themes/art_warnings.h"
#include "tests/core/fixtures.h"
#include "tests/core/wang_fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

/// Checks that read only what has changed, against checks that read the whole level.
class RecheckTest : public QObject {
    Q_OBJECT

    static bool areEqual(const Regions& found, const Regions& expected)
    {
        const auto valuesOf = [](const Regions::Region& region) {
            return std::tuple(region.cellCount, region.bounds, region.anchor, region.first);
        };
        return found.numbers() == expected.numbers() &&
               std::ranges::equal(found.all(), expected.all(), {}, valuesOf, valuesOf);
    }

    static QStringList linesOf(const Report& report)
    {
        QStringList lines{QString("%1 %2 %3 %4")
                              .arg(int(report.goal))
                              .arg(int(report.reachesExit))
                              .arg(report.mainRegion)
                              .arg(report.walkableCells)};
        for (const Problem& problem : report.problems) {
            const QPoint cell = problem.cell.value_or(QPoint(-1, -1));
            lines << QString("%1,%2 %3 %4")
                         .arg(cell.x())
                         .arg(cell.y())
                         .arg(int(problem.isConsequence))
                         .arg(problem.message);
        }
        return lines;
    }

    static void compare(const Report& found, const Report& expected)
    {
        QCOMPARE(linesOf(found), linesOf(expected));
        QVERIFY(found.problems == expected.problems);
        QVERIFY(areEqual(found.regions, expected.regions));
        QVERIFY(found.regionStatuses == expected.regionStatuses);
        QVERIFY(found.zoneStatuses == expected.zoneStatuses);
        QVERIFY(found.navGrid->traits() == expected.navGrid->traits());
        QVERIFY(found.navGrid->entities() == expected.navGrid->entities());
    }

    static Property itemRule(QStringView name, const QString& item)
    {
        return {name.toString(), Property::Type::String, item};
    }

    /// Returns a project whose level has generated entities and props, and a layer of tiles.
    static Project randomProject(Random& random, int round)
    {
        const QSize size(between(random, 10, round % 4 == 0 ? 80 : 24), between(random, 8, 20));
        const QByteArray open = round % 3 == 1 ? QByteArray(24, '.') : "..";
        ArtTrial trial(randomRows(random, size, open + "....###" + (round % 5 == 0 ? " ~" : "")));
        if (round % 2 == 0) {
            trial.addWangSet(WangSet::Kind::Corner, {"Grass", "Sand", "Water"},
                             allWangIds(1, 1, 3) + allWangIds(1, 2, 3));
            trial.useColours({{"floor", "Sand"}, {"wall", "Grass"}});
        }
        trial.tileset().tiles[1].collision =
            Layer{.content = ObjectLayer{
                      .paint = {{.shape = MapObject::Shape::Rectangle, .size = {32, 32}}}}};
        trial.project.legend.entityTypes.append(
            {.key = "boulder", .name = "Boulder", .isProp = true, .blocks = true});
        Level& level = trial.level();
        level.rules.movement = {.diagonal = round % 7 > 3,
                                .cutsCorners = round % 7 > 4,
                                .width = round % 3 == 1 ? 2 : 1};
        level.rules.goal = round % 4 == 1 ? Goal::Connected : Goal::Automatic;
        QList<MapObject> generated;
        for (int number = 0; number < size.width() * size.height() / 10; ++number) {
            generated.append(
                randomObject(random, level, number < 2 && round % 8 != 1 ? number : -1));
            generated.last().origin = "scatter/" + QString::number(number);
        }
        level.baseEntities().base = generated;
        for (const Layer::Kind kind :
             {Layer::Kind::Tile, Layer::Kind::Tile, Layer::Kind::Terrain}) {
            level.layers.push_back(level.makeLayer(kind, "more"));
            level.layers.back().offset = QPoint(between(random, -1, 1), 0) * 32;
        }
        level.layers.back().visible = false;
        level.rules.blocking.layers = {level.layers[level.layers.size() - 2].id};
        return trial.project;
    }

    /// `kind` is 0 for a start, 1 for an exit, and -1 for anything else.
    static MapObject randomObject(Random& random, const Level& level, int kind = -1)
    {
        QStringList types{"monster", "monster", "monster", "treasure", "boulder", "boulder"};
        for (const EntityType& type : Legend::standard().entityTypes) {
            if (type.role > EntityType::Role::Exit && random.below(12) == 0)
                types << type.key;
        }
        MapObject object =
            MapObject::entity(QStringList{"start", "exit"}.value(kind, random.pick(types)),
                              cellWithin(random, level.bounds()));
        if (object.type == "boulder" || random.below(10) == 0)
            object.size = sizeUpTo(random, 3);
        if (object.type == "treasure")
            object.properties = {itemRule(u"gives", "coin")};
        if (object.type == "monster" && random.below(40) == 0)
            object.properties = {itemRule(u"needs", "coin")};
        return object;
    }

    static void editObjects(Random& random, const Legend& legend, Level& level)
    {
        const QList<const MapObject*> shown = entitiesOf(legend, level);
        const int layer = level.baseLayers.entities;
        const int choice = shown.isEmpty() ? 0 : between(random, 0, 2);
        if (choice == 0) {
            addObject(legend, level, layer, randomObject(random, level, between(random, -8, 1)));
            return;
        }
        const ObjectRef ref = ObjectRef::to(layer, *random.pick(shown));
        if (choice == 1)
            deleteObjects(legend, level, {ref});
        else
            objectToEdit(level, ref).position = cellWithin(random, level.bounds());
    }

    static void edit(Random& random, const Project& project, Level& level)
    {
        const QRect stroke(cellWithin(random, level.bounds()), sizeUpTo(random, 4));
        const Cell paint = random.pick(
            QList<Cell>{{terrainId(u"wall")}, {terrainId(u"floor")}, {}, Cell::untouched()});
        const TileRef tile =
            random.below(2) == 0 ? TileRef() : TileRef(project.tilesets.last().id, 1);
        Layer& other = level.layers[level.layers.size() - 1 - random.below(3)];
        const int choice = between(random, 0, 9);
        if (choice < 3)
            editObjects(random, project.legend, level);
        forEachCell(choice < 3 ? QRect() : stroke, [&](QPoint cell) {
            if (choice > 4)
                level.baseTerrain().paint.set(cell, paint);
            else if (auto* tiles = other.as<TileLayer>())
                tiles->tiles.set(cell, tile);
            else
                other.as<TerrainLayer>()->paint.set(cell, paint);
        });
    }

private slots:
    void regionsFollowTheirCells()
    {
        Random random(5);
        for (int round = 0; round < 60; ++round) {
            const auto connectivity =
                std::array{Connectivity::Four, Connectivity::Eight, Connectivity::Row}[round % 3];
            Grid<quint8> cells(sizeUpTo(random, round % 10 == 0 ? 150 : 30));
            const int open = between(random, 30, 90);
            forEachCell(cells.bounds(), [&](QPoint cell) {
                cells.set(cell, between(random, 0, 99) < open ? 3 : 2);
            });
            Regions regions(cells, connectivity, 1);
            for (int step = 0; step < 40; ++step) {
                const Grid<quint8> before = cells;
                for (int stroke = between(random, 1, 3); stroke > 0; --stroke) {
                    const auto value = quint8(random.below(4));
                    const QSize size = sizeUpTo(random, step % 8 == 0 ? 20 : 3);
                    forEachCell(QRect(cellWithin(random, cells.bounds()), size),
                                [&](QPoint cell) { cells.set(cell, value); });
                }
                const Regions earlier = regions;
                regions = regions.updated(cells, cells.differences(before));
                QVERIFY(areEqual(regions, Regions(cells.read(cells.bounds()), connectivity, 1)));
                QVERIFY(areEqual(earlier, Regions(before, connectivity, 1)));
            }
        }
    }

    void aCutThroughALargeRegionIsFound()
    {
        Grid<quint8> cells({200, 200});
        forEachCell(cells.bounds(),
                    [&](QPoint cell) { cells.set(cell, cell.x() % 2 == 0 || cell.y() % 2 == 0); });
        const Regions whole(cells, Connectivity::Four, 1);
        const QRect cut(0, 100, 200, 1);
        cells.write(Raster<quint8>(cut));
        QCOMPARE(whole.updated(cells, {cut}).count(), 2);
        QVERIFY(areEqual(whole.updated(cells, {cut}), Regions(cells, Connectivity::Four, 1)));
    }

    void aLevelGetsTheReportOfAFullCheck()
    {
        Random random(6);
        QSet<ProblemKind> kinds;
        for (int round = 0; round < 60; ++round) {
            const Project project = randomProject(random, round);
            QList<Level> history{project.levels.first()};
            LevelChecker checker;
            ArtChecker artChecker;
            for (int step = 0; step < 25; ++step) {
                // Some steps go back, as undo does.
                Level level = step % 6 == 5 ? random.pick(history) : history.last();
                edit(random, project, level);
                history << level;
                Report found = checker.findProblems(project, level);
                artChecker.addWarnings(found, project, level);
                Report expected = findProblems(project, level);
                addArtWarnings(expected, project, level);
                compare(found, expected);
                QVERIFY2(!QTest::currentTestFailed(),
                         qPrintable(QString("round %1, step %2").arg(round).arg(step)));
                for (const Problem& problem : std::as_const(expected.problems))
                    kinds << problem.kind;
            }
        }
        using enum ProblemKind;
        for (const ProblemKind kind : {CutOffRegion, EntityInWall, UnreachableEntity, MissingKey,
                                       NarrowPassage, OpenToVoid, FalseObstacle, StrayShape})
            QVERIFY2(kinds.contains(kind), qPrintable(QString::number(int(kind))));
    }

    void otherChangesAreFollowedToo()
    {
        Random random(7);
        Project project = randomProject(random, 3);
        Level& level = project.levels.first();
        LevelChecker checker;
        const QList<std::function<void()>> changes{
            [] {},
            [&] { level.rules.movement.width = 2; },
            [&] { level.baseEntities().base.edit().removeLast(); },
            [&] { project.legend.entityTypes.last().blocks = false; },
            [&] { level.layers.back().offset += QPoint(0, 32); },
            [&] { level.rules.movement.view = View::Side; },
            [&] { level.rules.movement = {}; },
            [&] { level = levelOf("@.#>"); }};
        for (const auto& change : changes) {
            change();
            compare(checker.findProblems(project, level), findProblems(project, level));
        }
    }

    void aLevelOfAWorldGetsTheReportOfAFullCheck()
    {
        Random random(8);
        for (int round = 0; round < 20; ++round) {
            Project project = randomProject(random, round);
            const int neighbour = project.addLevel(levelOf("../../../.>/../.."));
            Level level = project.levels.first();
            project.world.places = {{level.id, {}}, {neighbour, {{-32, 0}}}};
            WorldChecker checker;
            for (int step = 0; step < 15; ++step) {
                edit(random, project, level);
                const WorldReport found = checker.check(project, &level);
                *project.level(level.id) = level;
                const WorldReport expected = WorldChecker().check(project);
                compare(*found.levels[level.id], *expected.levels[level.id]);
                QCOMPARE(linesOf(*found.levels[neighbour]), linesOf(*expected.levels[neighbour]));
            }
        }
    }
};

MAPWRIGHT_SUITE(RecheckTest)

} // namespace mapwright::test

#include "recheck_test.moc"
