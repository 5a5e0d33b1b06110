#include "core/formats/project/project_json.h"
#include "core/formats/tiled/read/tiled_import.h"
#include "core/storage/art_files.h"
#include "core/themes/level_art.h"
#include "core/themes/look_animation.h"
#include "core/themes/look_sample.h"
#include "core/themes/tileset_edits.h"
#include "tests/core/sheet_fixtures.h"
#include "tests/core/tiled_fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace mapwright::test {

class LevelArtTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// Its level is `#.`, with the wall drawn from a sheet of 6×4 tiles.
    Project projectWithWall(const QString& layout, QPoint topLeft) const
    {
        const QString path = m_folder.filePath("sheet.png");
        placeSheet({6, 4}, 8, 1, 2).save(path);
        Project project = standardProject();
        project.addLevel(levelOf("#."));
        applySheet(project, 1,
                   {path, {{8, 8}, 1, 2}, {{"wall", {.topLeft = topLeft, .layout = layout}}}});
        return project;
    }

private slots:
    void guttersAndNamesTellTheGrid()
    {
        const QSize defaultValue(10, 10);
        for (const SheetGrid& grid :
             {SheetGrid{{16, 16}, 0, 1}, SheetGrid{{32, 32}, 1, 1}, SheetGrid{{24, 24}, 2, 2},
              SheetGrid{{8, 8}}, SheetGrid{{24, 24}}, SheetGrid{{32, 32}}}) {
            const QImage sheet =
                placeSheet({6, 4}, grid.tileSize.width(), grid.margin, grid.spacing);
            QCOMPARE(guessGrid(sheet, "blob_7x7.png", defaultValue), grid);
        }
        const QImage plain = placeSheet({1, 1}, 96);
        QCOMPARE(guessGrid(plain, "cave_24x48.png", defaultValue).tileSize, QSize(24, 48));
        QCOMPARE(guessGrid(plain, "cave.png", defaultValue).tileSize, defaultValue);
        QCOMPARE(guessGrid(placeSheet({1, 1}, 1), "dot.png", defaultValue).tileSize, QSize(1, 1));
    }

    /// Without them, some tests have fewer rows.
    void publicSamplesAreAtHand()
    {
        if (!samplesFolder().exists())
            QSKIP("Tiled's samples are not in ../shared/tiled-samples");
        QVERIFY(samplesFolder().exists("buch-outdoor.png"));
    }

    void realSheetsAreGuessed_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<int>("side");
        QTest::addColumn<int>("gutter");
        for (const char* theme : {"cave", "dungeon", "overworld"})
            QTest::newRow(theme) << QString(":/themes/%1.png").arg(theme) << 16 << 0;
        if (samplesFolder().exists()) {
            QTest::newRow("desert")
                << samplesFolder().filePath("tmw_desert_spacing.png") << 32 << 1;
            QTest::newRow("outdoor") << samplesFolder().filePath("buch-outdoor.png") << 16 << 0;
            QTest::newRow("sewer") << samplesFolder().filePath("sewer_tileset.png") << 24 << 0;
        }
    }

    void realSheetsAreGuessed()
    {
        QFETCH(QString, path);
        QFETCH(int, side);
        QFETCH(int, gutter);
        const SheetGrid grid = guessGrid(QImage(path), {}, {10, 10});
        QCOMPARE(grid.tileSize, QSize(side, side));
        QCOMPARE(grid.margin, gutter);
        QCOMPARE(grid.spacing, gutter);
    }

    void theSeamsTellTheLayout()
    {
        const Project project = standardProject();
        const int id = project.theme("overworld")->collision.tilesetId();
        const auto likeliest = [&](const QRect& places) {
            const QList<LayoutSample> samples = sampleLayouts(project, id, places);
            return samples.value(guessLayout(samples, places)).block.layout;
        };
        QCOMPARE(likeliest({0, 4, 12, 4}), "blob-12x4");
        QCOMPARE(likeliest({0, 8, 12, 4}), "blob-12x4");
        QCOMPARE(likeliest({0, 8, 4, 4}), "edge-pictorial");
        QCOMPARE(likeliest({14, 0, 1, 1}), "single");
        QCOMPARE(likeliest({14, 0, 2, 2}), "variants");
        QVERIFY(sampleLayouts(project, id, {15, project.tileset(id)->rows() - 1, 1, 1})
                    .last()
                    .picture.isNull());
    }

    void aLookIsAnimatedAsAWhole_data()
    {
        QTest::addColumn<QString>("layout");
        QTest::newRow("plain") << "single";
        QTest::newRow("from quarters") << "rpg-maker-a2";
    }

    void aLookIsAnimatedAsAWhole()
    {
        QFETCH(QString, layout);
        Project project = projectWithWall(layout, {0, 1});
        const Project still = project;
        const Look look = *lookOf(project, project.levels.first(), "wall");
        const LookAnimation animation{3, {2, 0}, 100};
        VERIFY_CONTAINS(errorOf([&] { animateLook(project, look, {4, {2, 0}}); }), "Frame 4");
        QCOMPARE(project, still);

        animateLook(project, look, animation);
        project = readProject(writeProject(project, QDir::root()), QDir::root());
        QCOMPARE(animationOf(project, look), animation);
        const QPoint first = placeShownAt(still, {0, 0});
        for (int frame = 0; frame < 4; ++frame)
            QCOMPARE(placeShownAt(project, {0, 0}, 50 + 100 * frame),
                     first + QPoint(frame % 3 * 2, 0));
        animateLook(project, look, {});
        QCOMPARE(project.tilesets, still.tilesets);
    }

    void tilesKeepTheirPicturesWhenASheetGrows()
    {
        Project project = projectWithWall("single", {2, 3});
        const Tileset sheet = project.tilesets.constLast();
        animateTile(project, {sheet.id, 20}, {{20, 100}, {7, 100}});
        Level& level = project.levels.first();
        level.layers.push_back(level.makeLayer(Layer::Kind::Tile, "tiles"));
        level.layers.back().as<TileLayer>()->tiles.set({1, 0}, {sheet.id, 17, TileRef::Vertical});

        const QImage grown = placeSheet({9, 5}, 8, 1, 2);
        QVERIFY(grown.save(sheet.image));
        QVERIFY(hasImageGrown(sheet, grown.size()) && !hasImageGrown(sheet, sheet.imageSize));
        growTileset(project, sheet.id, grown.size());
        QCOMPARE(project.tileset(sheet.id)->tileCount(), 45);
        QCOMPARE(placeShownAt(project, {0, 0}), QPoint(2, 3));
        QCOMPARE(placeShownAt(project, {0, 0}, 150), QPoint(1, 1));
        QCOMPARE(placeShownAt(project, {1, 0}), QPoint(5, 2));
    }

    void aTilesetGoesOnlyOnceNothingUsesIt()
    {
        Project project = projectWithWall("single", {});
        const int id = project.tilesets.constLast().id;
        VERIFY_CONTAINS(errorOf([&] { removeTileset(project, id); }), "still used");
        removeThemeAndSwitchLevels(project, project.levels.first().theme);
        removeTileset(project, id);
        QCOMPARE(project.tilesets, standardProject().tilesets);
        QCOMPARE(project.levels.first().tileSize, QSize(16, 16));
    }

    void aTilesetIsNotRereadWithoutTheColoursInUse()
    {
        const QString path = m_folder.filePath("yard.tsx");
        writeFile(path, brickAndSandTsx());
        Project project = standardProject();
        project.addLevel(levelOf("#."));
        QStringList warnings;
        const int id = importTiledTileset(project, path, warnings);
        const Tileset tileset = *project.tileset(id);
        const ColourMapping mapping{{"wall", "Brick"}, {"floor", "Sand"}};
        applyWangColours(project, 1, tileset, mapping, true);
        QCOMPARE(coloursInUse(project.themes.constLast(), tileset), mapping);

        const Project before = project;
        writeFile(path, brickAndSandTsx().replace("wangsets>", "others>"));
        VERIFY_CONTAINS(errorOf([&] { rereadTileset(project, id, path); }), "yard.tsx: it lacks");
        QCOMPARE(project, before);
    }
};

MAPWRIGHT_SUITE(LevelArtTest)

} // namespace mapwright::test

#include "level_art_test.moc"
