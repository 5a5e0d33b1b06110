#include "core/base/lookup.h"
#include "core/edit/legend_edits.h"
#include "core/formats/project/built_in.h"
#include "core/render/placeholders.h"
#include "core/themes/level_art.h"

#include "tests/core/fixtures.h"
#include "tests/core/sheet_fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

namespace mapwright::test {

class StandInArtTest : public QObject {
    Q_OBJECT

    /// Returns a project whose level is one row of these terrains.
    static Project projectOf(const QStringList& terrains)
    {
        Project project = standardProject();
        Level level = Level::blank("row", {int(terrains.size()), 1}, "dungeon");
        for (int x = 0; x < terrains.size(); ++x)
            level.baseTerrain().base.set({x, 0}, {project.legend.terrain(terrains[x])->id});
        project.addLevel(level);
        return project;
    }

    static QString saveSheet(const QTemporaryDir& folder)
    {
        placeSheet({4, 4}, 16).save(folder.filePath("sheet.png"));
        return folder.filePath("sheet.png");
    }

    static QImage pictureOf(const Project& project)
    {
        TileArt art(project, project.levels.first());
        return LevelPainter(project, project.levels.first(), art).render({{16, 16}});
    }

private slots:
    void terrainWithAMissingSheetShowsItsColour()
    {
        const QTemporaryDir folder;
        Project project = projectOf({"wall", "wall", "floor"});
        applySheet(project, project.levels.first().id,
                   {saveSheet(folder), {}, {{"wall", {.layout = "single"}}}});
        const QImage whole = pictureOf(project);
        QVERIFY(QFile::remove(folder.filePath("sheet.png")));
        const QImage picture = pictureOf(project);
        QCOMPARE(picture.pixelColor(8, 8), project.legend.terrain(u"wall")->colour);
        QCOMPARE(picture.copy(32, 0, 16, 16), whole.copy(32, 0, 16, 16));
    }

    void missingTilesDifferAndLargeOnesHideNothing()
    {
        Project project = standardProject();
        const int id = project.addTileset({.name = "lost",
                                           .image = "/no/such.png",
                                           .imageSize = {256, 256},
                                           .tileSize = {32, 32}});
        TileArt art(project, {32, 32});
        QSet<QRgb> colours;
        for (int index = 0; index < 64; ++index)
            colours << art.tile({id, index}).pixel(16, 16);
        QCOMPARE(colours.size(), 64);
        QVERIFY(qAlpha(TileArt(project, {16, 16}).tile({id, 0}).pixel(16, 16)) < 128);
        ImageLayer sky;
        sky.image = "/no/sky.png";
        QVERIFY(qAlpha(art.image(sky).pixel(16, 16)) < 32);
    }

    void everyBuiltInSpriteIsDrawnForSmallTiles()
    {
        const Project project = standardProject();
        TileArt art(project, {8, 8});
        for (const Theme& theme : project.themes) {
            for (const auto& [key, tile] : theme.entities.asKeyValueRange()) {
                const Tileset& sheet = *project.tileset(tile.tilesetId());
                if (sheet.tileSize != QSize(16, 16))
                    continue;
                const QImage drawn = QImage(":/themes/" + theme.id + "_small.png")
                                         .copy(tile.index() % 16 * 8, tile.index() / 16 * 8, 8, 8);
                QVERIFY2(!isBlank(drawn), qPrintable(key));
                QCOMPARE(art.tile(tile), drawn.convertToFormat(art.tile(tile).format()));
            }
        }
        QCOMPARE(art.missingFiles(), QStringList());
    }

    void noWallTileHasATorch()
    {
        const Project project = standardProject();
        TileArt art(project, {16, 16});
        const QRgb flame = 0xfffbd851;
        for (const Look& look : project.theme("dungeon")->looks) {
            for (const QList<TileVariant>& variants : look.on.keys.contains("wall")
                                                          ? look.tiles.values()
                                                          : QList<QList<TileVariant>>()) {
                for (const TileVariant& variant : variants) {
                    const QImage& tile = art.tile(variant.tile);
                    forEachCell(tile.rect(), [&](QPoint at) { QVERIFY(tile.pixel(at) != flame); });
                }
            }
        }
    }

    void aNewTerrainHasANaturalColour()
    {
        Legend legend = Legend::standard();
        const auto colourOf = [&](const QString& name) {
            return legend.terrain(addTerrain(legend, name, 0))->colour;
        };
        QVERIFY(colourOf("Hot lava").hsvHue() < 30);
        QVERIFY(colourOf("Snow").lightness() > 220);
        QSet<QRgb> colours;
        for (int number = 0; number < 6; ++number) {
            const QColor colour = colourOf("Thing");
            QVERIFY(colour.hsvHue() < 260);
            colours << colour.rgb();
        }
        QCOMPARE(colours.size(), 6);
    }

    void aNewTerrainsArtShowsInEveryTheme()
    {
        const QTemporaryDir folder;
        Project project = projectOf({"floor"});
        project.levels.first().baseTerrain().base.set({0, 0},
                                                      {addTerrain(project.legend, "Lava", 0)});
        const int levelId = project.levels.first().id;
        const QString sheet = saveSheet(folder);
        for (const QPoint place : {QPoint(1, 2), QPoint(3, 0)}) {
            applySheet(project, levelId,
                       {sheet, {}, {{"lava", {.topLeft = place, .layout = "single"}}}});
            QCOMPARE(project.theme(project.level(levelId)->theme)->name, "Dungeon (edited)");
            Project reskinned = project;
            useTheme(reskinned, reskinned.levels.first(), "cave");
            QCOMPARE(placeShownAt(project, {0, 0}), place);
            QCOMPARE(placeShownAt(reskinned, {0, 0}), place);
        }
    }
};

MAPWRIGHT_SUITE(StandInArtTest)

} // namespace mapwright::test

#include "stand_in_art_test.moc"
