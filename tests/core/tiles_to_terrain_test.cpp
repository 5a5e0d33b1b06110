#include "core/formats/project/project_json.h"
#include "core/formats/tiled/read/tiled_import.h"
#include "core/render/level_painter.h"
#include "core/themes/tiles_to_terrain.h"
#include "tests/core/tiled_fixtures.h"
#include "tests/core/wang_fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class TilesToTerrainTest : public QObject {
    Q_OBJECT

    /// Within the level's own bounds, however far its layers reach.
    static QImage pictureOf(const Project& project)
    {
        const Level& level = project.levels.first();
        TileArt art(project, level.tileSize);
        const QPoint origin = LevelLayout(project, level, art).pictureBounds().topLeft();
        return renderLevel(project, level)
            .copy(Projection(level).pixelBounds().translated(-origin));
    }

private slots:
    void thePictureStays_data()
    {
        QTest::addColumn<QString>("map");
        QTest::newRow("desert") << "desert.tmx";
        QTest::newRow("outside") << "orthogonal-outside.tmx";
    }

    void thePictureStays()
    {
        QFETCH(QString, map);
        if (!samplesFolder().exists())
            QSKIP("Tiled's samples are not in ../shared/tiled-samples");
        Project project = standardProject();
        QStringList warnings;
        const int levelId = importTiledMap(project, samplesFolder().filePath(map), warnings);
        const QImage before = pictureOf(project);
        const int layerId = project.level(levelId)->layers.front().id;
        const WangSetUse use = wangSetsIn(project, *project.level(levelId), layerId).value(0);
        const TerrainFromTiles result = turnTilesIntoTerrain(project, levelId, layerId, use);

        QCOMPARE(result.converted + result.kept, use.tileCount);
        QVERIFY(result.converted > 9 * result.kept);
        QCOMPARE(pictureOf(readProject(writeProject(project, QDir::root()), QDir::root())), before);
    }

    void drawnTerrainComesBack()
    {
        ArtTrial trial("##../#.../####/..#.");
        trial.addWangSet(WangSet::Kind::Edge, {"Floor", "Brick"},
                         allWangIds(0, 1, 2) + allWangIds(0, 1, 2));
        trial.useColours({{"wall", "Brick"}, {"floor", "Floor"}});
        const Raster<TileRef> tiles = trial.tilesOn("ground");

        Level& level = trial.level();
        level = {.id = 1, .size = level.size, .theme = "cave"};
        level.recipe.seed = 99;
        level.layers = {level.makeLayer(Layer::Kind::Tile, "tiles")};
        level.content<TileLayer>(1)->tiles.write(tiles);
        const TerrainFromTiles result = turnTilesIntoTerrain(trial.project, 1, 1, {trial.sheet, 0});
        QCOMPARE(result.converted, 16);
        QVERIFY(trial.level().content<TileLayer>(1)->tiles.usedBounds().isEmpty());
        QCOMPARE(trial.level().layers.front().id, result.layerId);
        QCOMPARE(
            QString::fromUtf8(writeTextLevel(trial.project.legend, trial.level()))
                .replace(characterText(trial.project.legend.terrain(u"brick")->character), "#"),
            "##..\n#...\n####\n..#.\n");
        QVERIFY(!trial.project.legend.terrain(u"brick")->walkable);

        trial.level().baseLayers.terrain = result.layerId;
        QVERIFY(trial.tilesOn("ground") == tiles);
        // New paint replaces the variants that were kept.
        trial.level().baseTerrain().paint.set({1, 1}, {trial.project.legend.terrain(u"brick")->id});
        QCOMPARE(mismatchedSeams(trial.tileset(), trial.tilesOn("ground")), 0);

        VERIFY_CONTAINS(errorOf([&] {
                            turnTilesIntoTerrain(trial.project, 1, 1, {trial.sheet, 0});
                        }),
                        "no tiles");
    }
};

MAPWRIGHT_SUITE(TilesToTerrainTest)

} // namespace mapwright::test

#include "tiles_to_terrain_test.moc"
