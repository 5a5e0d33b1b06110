#include "core/analysis/check.h"
#include "core/edit/in_place_run.h"
#include "core/edit/layer_edits.h"
#include "core/edit/object_edits.h"
#include "core/edit/resize.h"
#include "core/formats/project/project_json.h"
#include "core/generate/script_steps.h"
#include "core/model/shown_objects.h"
#include "core/movement/surface.h"
#include "core/storage/merge.h"
#include "core/themes/fill_style.h"
#include "tests/core/team_map.h"
#include "tests/core/tiled_fixtures.h"
#include "tests/core/wang_fixtures.h"
#include "tests/plugins/trial.h"
#include "tests/support/suite.h"

#include "core/generate/recipe_runner.h"
#include "core/repair/repair.h"

#define COMPARE_PROJECTS(actual, expected)                                                         \
    COMPARE_TEXT(writeProject((actual), QDir::temp()), writeProject((expected), QDir::temp()));    \
    QCOMPARE((actual), (expected))

namespace mapwright::test {

/// A cave that is generated into a corner of a team's map, which others go on editing.
class InPlaceTest : public QObject {
    Q_OBJECT

    static constexpr QRect corner{0, 0, 22, 18};

    struct Cave : TeamMap {
        /// Starts from the sample that the row is named after, if there is one.
        Cave()
        {
            if (const QString row = QTest::currentDataTag(); row.endsWith(".tmx")) {
                copyFolder(samplesFolder(), folder.path());
                write("map.tmx", read(row));
            }
            project = open();
        }

        Level& level() { return project.levels.first(); }
        Raster<TileRef> tiles() { return tilesOf(level()).read(level().bounds()); }
        TileRef tile(int index) { return {firstTilesetOf(project).id, index}; }

        void generate(const QStringList& generators = {"cave"})
        {
            level().fill = TileFill{guessFillStyle(project, level(), corner, 1).value(),
                                    Grid<Cell>(level().size)};
            for (const QString& id : generators) {
                appendStep(level().recipe, shippedGenerators().require(id).info);
                level().recipe.steps.last().area = corner;
            }
            reroll(1);
        }

        void reroll(quint64 seed)
        {
            level().recipe.seed = seed;
            adoptBase(level(), runRecipe(project, level(), shippedGenerators()));
        }

        bool showsWall(QPoint cell)
        {
            const WangId id =
                firstTilesetOf(project).wangSets[0].tiles.value(tilesOf(level()).at(cell).index());
            return std::ranges::count(id, level().fill->style.wang.colours["wall"]) > 0;
        }

        int seams() { return mismatchedSeams(firstTilesetOf(project), tiles()); }

        /// The number of cells in the corner that are walkable and show a wall, or the reverse.
        int misleadingCells()
        {
            const Raster<quint8> walkable = walkableCells(project, level());
            int count = 0;
            forEachCell(corner, [&](QPoint cell) {
                count += int((walkable[cell] != 0) == showsWall(cell));
            });
            return count;
        }

        Project project;
    };

    static void addMaps()
    {
        QTest::addColumn<bool>("unused");
        QTest::newRow("own") << true;
        if (samplesFolder().exists())
            QTest::newRow("desert.tmx") << true;
    }

private slots:
    void aStartThatIsARectangleStaysTheOnlyOne()
    {
        Cave cave;
        addObject(cave.project.legend, cave.level(), 2,
                  {.shape = MapObject::Shape::Rectangle, .type = "start", .position = {3, 3}});
        cave.generate({"maze"});
        QVERIFY(!findProblems(cave.project, cave.level()).has(ProblemKind::ExtraStart));
    }

    void aScriptDrawsLikeItsPlugin()
    {
        Cave cave;
        cave.generate();
        cave.reroll(2);
        const Raster<TileRef> expected = cave.tiles();
        cave.write("cave.lua", readFile(":/examples/scripts/cave.lua"));
        setScript(cave.level().recipe.steps[0], declarationsOf(cave.path("cave.lua")));
        cave.reroll(3);
        QVERIFY(cave.tiles() != expected);
        cave.save(cave.project);
        cave.project = cave.open();
        QCOMPARE(cave.level().recipe.steps[0].generator, cave.path("cave.lua"));
        cave.reroll(2);
        QVERIFY(cave.tiles() == expected);
    }

    void aFixOpensTheCaveWithTilesThatFit()
    {
        Cave cave;
        const int seams = cave.seams();
        const Raster<TileRef> original = cave.tiles();
        cave.generate();
        int sealed = 0;
        for (quint64 seed = 1; seed <= 4; ++seed) {
            cave.reroll(seed);
            const Level generated = cave.level();
            sealed += int(!findProblems(cave.project, generated).isOk());
            cave.level() = repairLevel(cave.project, generated, {}).level;
            QVERIFY(findProblems(cave.project, cave.level()).isOk());
            QVERIFY(cave.seams() <= seams);
            QCOMPARE(cave.misleadingCells(), 0);
            const Raster<quint8> repaired = walkableCells(cave.project, cave.level());
            cave.reroll(seed);
            QVERIFY(walkableCells(cave.project, cave.level()) == repaired);
        }
        QVERIFY(sealed > 0);
        // The fixes belong to their seeds.
        cave.level().recipe.steps.clear();
        cave.reroll(9);
        QVERIFY(cave.tiles() == original);
    }

    void aFixRedrawsWallsThatBlockOnAnotherLayer()
    {
        Cave cave;
        firstTilesetOf(cave.project).wangSets.clear();
        tilesOf(cave.level()).set({39, 39}, cave.tile(15));
        cave.level().layers.push_back(cave.level().makeLayer(Layer::Kind::Tile, "Collision"));
        cave.level().rules.conventions.blockingLayers = {"Collision"};
        cave.generate();
        const Repair repair = repairLevel(cave.project, cave.level(), {});
        QVERIFY(!repair.opened.isEmpty());
        cave.level() = repair.level;
        for (const QPoint cell : repair.opened)
            QCOMPARE(tilesOf(cave.level()).at(cell), cave.tile(0));
        QCOMPARE(repair.unseenCells, 0);
    }

    void theRecipeFollowsAResizeThatShiftsTheMap()
    {
        Cave cave;
        cave.generate();
        cave.save(cave.project);
        cave.editOutside([](Level& level) { resizeLevel(level, {-3, -5, 48, 46}); });
        cave.project = cave.open();
        QCOMPARE(cave.level().recipe.steps.first().area.value_or(QRegion()),
                 QRegion(corner.translated(3, 5)));
    }

    void twoRerollsAreNotBlended()
    {
        Cave cave;
        cave.generate();
        const Project base = cave.project;
        cave.reroll(2);
        Project mine = std::exchange(cave.project, base);
        cave.reroll(3);
        const QPoint byHand(30, 30);
        for (const bool prefersTheirs : {false, true}) {
            Grid<TileRef> expected = tilesOf(prefersTheirs ? cave.level() : mine.levels.first());
            expected.set(byHand, cave.tile(5));
            Project theirs = cave.project;
            tilesOf(theirs.levels.first()).set(byHand, cave.tile(5));
            Merged merged = mergeMaps(base, mine, theirs, prefersTheirs);
            QCOMPARE(merged.conflicts, 1);
            QCOMPARE(merged.project.levels.first().recipe.seed, prefersTheirs ? 3 : 2);
            QVERIFY(tilesOf(merged.project.levels.first()) == expected);
        }
    }

    void aCaveFillsItsCornerAndNothingElse_data() { addMaps(); }

    void aCaveFillsItsCornerAndNothingElse()
    {
        Cave cave;
        const Level before = cave.level();
        const Raster<TileRef> original = cave.tiles();
        const int seams = cave.seams();
        cave.generate();
        for (quint64 seed = 1; seed <= 4; ++seed) {
            cave.reroll(seed);
            QCOMPARE(cave.level().size, before.size);
            QVERIFY(cave.level().hasOnlyTiles());
            const Raster<TileRef> tiles = cave.tiles();
            int walls = 0;
            forEachCell(before.bounds(), [&](QPoint cell) {
                const Cell terrain = cave.level().fill->base.at(cell);
                QVERIFY2(corner.contains(cell) || tiles[cell] == original[cell],
                         qPrintable(QString("%1,%2").arg(cell.x()).arg(cell.y())));
                QVERIFY(terrain.ground != terrainId(u"floor") || !cave.showsWall(cell));
                walls += int(corner.contains(cell) && cave.showsWall(cell));
            });
            QVERIFY2(walls > 60 && walls < 340, QByteArray::number(walls));
            QVERIFY(cave.seams() <= seams);
            QCOMPARE(cave.misleadingCells(), 0);
        }
    }

    /// Without them, some tests have fewer rows.
    void publicSamplesAreAtHand()
    {
        if (!samplesFolder().exists())
            QSKIP("Tiled's samples are not in ../shared/tiled-samples");
        QVERIFY(samplesFolder().exists("desert.tmx"));
    }

    void otherMapsAndGeneratorsStayInTheirCorner_data()
    {
        QTest::addColumn<QString>("generators");
        QTest::newRow("own") << "bsp,endpoints,keys";
        if (!samplesFolder().exists())
            return;
        QTest::newRow("orthogonal-outside.tmx") << "cave";
        QTest::newRow("isometric_grass_and_water.tmx") << "cave,scatter";
        QTest::newRow("sewers.tmx") << "maze";
    }

    void otherMapsAndGeneratorsStayInTheirCorner()
    {
        QFETCH(QString, generators);
        Cave cave;
        const Raster<TileRef> original = cave.tiles();
        cave.generate(generators.split(u','));
        const Raster<TileRef> tiles = cave.tiles();
        QVERIFY(tiles != original);
        forEachCell(tiles.bounds(), [&](QPoint cell) {
            QVERIFY2(corner.contains(cell) || tiles[cell] == original[cell],
                     qPrintable(QString("%1,%2").arg(cell.x()).arg(cell.y())));
        });
        QCOMPARE(cave.save(cave.project), QStringList());
        COMPARE_PROJECTS(cave.open(), cave.project);
    }

    void aRerolledSelectionKeepsTheRestOfTheCave()
    {
        Cave cave;
        cave.generate();
        const Raster<TileRef> before = cave.tiles();
        const QRect selection(2, 2, 10, 10);
        cave.level().recipe.retouches.append({selection, 9, 1});
        adoptBase(cave.level(), runLastReroll(cave.project, cave.level(), shippedGenerators()));
        const Raster<TileRef> tiles = cave.tiles();
        QVERIFY(tiles != before);
        forEachCell(tiles.bounds(), [&](QPoint cell) {
            QVERIFY(selection.adjusted(-1, -1, 1, 1).contains(cell) || tiles[cell] == before[cell]);
        });
        QCOMPARE(cave.seams(), 0);
        cave.reroll(1);
        QVERIFY(cave.tiles() == tiles);
    }

    void aSeedGivesTheSameTilesAgain_data() { addMaps(); }

    void aSeedGivesTheSameTilesAgain()
    {
        Cave cave;
        const Raster<TileRef> original = cave.tiles();
        cave.generate();
        const Raster<TileRef> first = cave.tiles();
        cave.reroll(2);
        QVERIFY(cave.tiles() != first);
        cave.reroll(1);
        QVERIFY(cave.tiles() == first);
        cave.level().recipe.steps.clear();
        cave.reroll(1);
        QVERIFY(cave.tiles() == original);
    }

    void savingAndOpeningGivesTheSameDocument_data() { addMaps(); }

    void savingAndOpeningGivesTheSameDocument()
    {
        Cave cave;
        cave.generate({"cave", "scatter"});
        QVERIFY(!entitiesOf(cave.project.legend, cave.level()).isEmpty());
        QCOMPARE(cave.save(cave.project), QStringList());
        COMPARE_PROJECTS(cave.open(), cave.project);

        const QByteArray text = cave.read();
        const QByteArray data = cave.read("map.tmx.mapwright-data");
        cave.project = cave.open();
        cave.reroll(1);
        cave.save(cave.project);
        COMPARE_TEXT(cave.read(), text);
        COMPARE_TEXT(cave.read("map.tmx.mapwright-data"), data);

        saveProject(cave.project, cave.path("whole.mapwright"));
        COMPARE_PROJECTS(openProject(cave.path("whole.mapwright")), cave.project);
    }

    void outsideEditsSurviveRerolls_data() { addMaps(); }

    void outsideEditsSurviveRerolls()
    {
        for (const bool staysOpen : {false, true}) {
            Cave cave;
            cave.generate();
            cave.save(cave.project);
            const Project base = cave.project;
            const QPoint inside(10, 9);
            const TileRef theirs = cave.tile(cave.tiles()[inside].index() == 9 ? 10 : 9);
            cave.editOutside([&](Level& level) {
                tilesOf(level).set(inside, theirs);
                tilesOf(level).set({35, 35}, theirs);
                addObject(cave.project.legend, level, addLayer(level, Layer::Kind::Object),
                          {.shape = MapObject::Shape::Point, .name = "camp"});
            });
            const QString tsx = QFileInfo(firstTilesetOf(cave.project).source).fileName();
            cave.replace(tsx, " <wangsets>", " <tile id=\"2\" type=\"rim\"/>\n <wangsets>");
            const QByteArray tileset = cave.read(tsx);

            cave.reroll(7);
            const Merged merged = mergeMaps(base, cave.project, cave.open());
            QCOMPARE(merged.conflicts, 0);
            cave.project = staysOpen ? merged.project : cave.open();
            for (quint64 seed = 2; seed <= 4; ++seed) {
                cave.reroll(seed);
                QCOMPARE(cave.save(cave.project), QStringList());
                cave.project = cave.open();
                QCOMPARE(cave.tiles()[inside], theirs);
                QCOMPARE(cave.tiles()[QPoint(35, 35)], theirs);
                QCOMPARE(mismatchedSeams(firstTilesetOf(cave.project),
                                         tilesOf(cave.level()).read({7, 6, 7, 7})),
                         0);
                VERIFY_CONTAINS(cave.read(), "name=\"camp\"");
                QCOMPARE(cave.read(tsx), tileset);
            }
            revertToFill(cave.project, cave.level(), corner);
            QVERIFY(!cave.level().fill->layers[0].isHandWork(inside, cave.tiles()[inside]));
        }
    }

    void generatedObjectsEditedOutsideAreHandWork()
    {
        Cave cave;
        cave.generate({"cave", "scatter"});
        cave.save(cave.project);
        const int layer = cave.level().baseLayers.entities;
        const qsizetype count = entitiesOf(cave.project.legend, cave.level()).size();
        QVERIFY(count >= 2);
        cave.editOutside([&](Level& level) {
            QList<MapObject>& objects = level.content<ObjectLayer>(layer)->paint;
            objects.removeLast();
            objects.last().name = "Grim";
        });
        cave.project = cave.open();
        cave.reroll(1);
        QCOMPARE(entitiesOf(cave.project.legend, cave.level()).size(), count - 1);
        cave.reroll(2);
        cave.save(cave.project);
        QCOMPARE(cave.read().count("name=\"Grim\""), 1);
    }

    void theGamesOwnCollisionFollowsTheArt_data()
    {
        QTest::addColumn<bool>("usesShapes");
        QTest::newRow("tiles") << false;
        QTest::newRow("shapes") << true;
    }

    void theGamesOwnCollisionFollowsTheArt()
    {
        QFETCH(bool, usesShapes);
        Cave cave;
        cave.editOutside([&](Level& level) {
            level.layer(addLayer(level, usesShapes ? Layer::Kind::Object : Layer::Kind::Tile))
                ->name = "Collision";
        });
        cave.write("mapwright-rules.json", R"({"blockingLayers": ["collision"]})");
        cave.project = cave.open();
        cave.generate();
        for (quint64 seed = 2; seed <= 3; ++seed) {
            cave.reroll(seed);
            QCOMPARE(cave.misleadingCells(), 0);
            QCOMPARE(cave.save(cave.project), QStringList());
            COMPARE_PROJECTS(cave.open(), cave.project);
        }
        const Raster<quint8> walkable = walkableCells(cave.project, cave.level());
        QFile::remove(cave.path("map.tmx.mapwright-data"));
        cave.project = cave.open();
        QVERIFY(walkableCells(cave.project, cave.level()) == walkable);
    }

    void theMapIsCompleteWithoutItsDataFile()
    {
        Cave cave;
        cave.generate();
        cave.save(cave.project);
        const Raster<TileRef> tiles = cave.tiles();
        cave.replace("map.tmx.mapwright-data", "\"formatVersion\"",
                     "\"remark\": 1, \"formatVersion\"");
        QStringList warnings;
        openProject(cave.path(), &warnings);
        VERIFY_CONTAINS(warnings.value(0), "map.tmx.mapwright-data: remark");
        cave.write("map.tmx.mapwright-data", cave.read("map.tmx.mapwright-data").left(300));
        VERIFY_CONTAINS(errorOf([&] { cave.open(); }), "map.tmx.mapwright-data");
        QFile::remove(cave.path("map.tmx.mapwright-data"));
        cave.project = cave.open();
        QVERIFY(!cave.level().fill && cave.level().recipe.steps.isEmpty());
        QVERIFY(cave.tiles() == tiles);
    }

    void aStaleDataFileLeavesTheMapRight()
    {
        Cave cave;
        const QByteArray original = cave.read();
        cave.generate({"cave", "scatter"});
        cave.save(cave.project);
        const QByteArray generated = cave.read();
        const QByteArray data = cave.read("map.tmx.mapwright-data");
        const auto reopenWith = [&](const QByteArray& map,
                                    const std::function<void(Level&)>& edit) {
            cave.write("map.tmx", map);
            cave.write("map.tmx.mapwright-data", data);
            cave.editOutside(edit);
            const QByteArray text = cave.read();
            cave.project = cave.open();
            cave.save(cave.project);
            // The map's own tag may reserve the ids of generated objects.
            COMPARE_TEXT(cave.read().sliced(cave.read().indexOf("<tileset")),
                         text.sliced(text.indexOf("<tileset")));
            QCOMPARE(cave.open().levels.first().recipe.steps.size(), 2);
        };
        reopenWith(original, [](Level&) {});
        cave.reroll(2);
        for (const QSize size : {QSize(15, 12), QSize(70, 70)}) {
            reopenWith(generated, [&](Level& level) { resizeLevel(level, {{}, size}); });
            cave.reroll(2);
            QCOMPARE(cave.level().size, size);
        }
        reopenWith(generated, [](Level& level) { removeLayer(level, 1); });
        VERIFY_CONTAINS(errorOf([&] { cave.reroll(2); }), "The layer that the recipe draws on");
    }
};

MAPWRIGHT_SUITE(InPlaceTest)

} // namespace mapwright::test

#include "in_place_test.moc"
