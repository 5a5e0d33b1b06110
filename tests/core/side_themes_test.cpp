#include "core/render/level_painter.h"
#include "core/render/tile_art.h"
#include "tests/core/fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

namespace {

constexpr int side = 16;

QImage pictureOf(const Level& level, const QRect& cells)
{
    const Project project = standardProject();
    TileArt art(project, level);
    return LevelPainter(project, level, art)
        .render(level.placedLayers(), cells, {level.tileSize})
        .convertToFormat(QImage::Format_ARGB32);
}

int opaquePixels(const QImage& image, const QRect& pixels)
{
    int count = 0;
    forEachCell(pixels, [&](QPoint at) { count += int(qAlpha(image.pixel(at)) == 255); });
    return count;
}

Level drawnIn(const QString& theme, const char* rows)
{
    Level level = levelOf(rows);
    level.theme = theme;
    return level;
}

/// Returns the tile of the terrain in the middle of three rows of three cells.
QImage middleTile(const QString& theme, const char* rows)
{
    const Project project = standardProject();
    Level level = drawnIn(theme, rows);
    return TileArt(project, level)
        .tile(Autotiler(project, level).topTile(level.baseTerrain(), {1, 1}));
}

} // namespace

class SideThemesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("theme");
        QTest::newRow("meadow") << "meadow";
        QTest::newRow("mine") << "mine";
    }

    void theBackgroundFillsALevelOfAnySize()
    {
        QFETCH_GLOBAL(const QString, theme);
        QList<QSize> sizes{{400, 3}, {3, 200}};
        for (int height = 1; height <= 30; ++height)
            sizes.append(QSize(1 + height % 14, height));
        for (const QSize size : std::as_const(sizes)) {
            const Level level = Level::blank("empty", size, theme);
            const QImage picture = pictureOf(level, level.bounds());
            QCOMPARE(opaquePixels(picture, picture.rect()),
                     size.width() * size.height() * side * side);
        }
    }

    void theBackgroundIsBehindFeaturesAndStampedTiles()
    {
        QFETCH_GLOBAL(const QString, theme);
        Level level = drawnIn(theme, ".. -H x.#/+,:Tn^=~#/#~~#x### ");
        level.baseTerrain().overrides.set({0, 0},
                                          standardProject().theme(theme)->entities["key_red"]);
        const QImage picture = pictureOf(level, level.bounds());
        QCOMPARE(opaquePixels(picture, picture.rect()), picture.width() * picture.height());
    }

    void aPartEqualsThatPartOfTheWhole()
    {
        QFETCH_GLOBAL(const QString, theme);
        const Level level = Level::blank("empty", {30, 30}, theme);
        const QImage whole = pictureOf(level, level.bounds());
        for (const QRect part : {QRect(9, 11, 3, 4), QRect(23, 0, 7, 30)})
            QCOMPARE(pictureOf(level, part),
                     whole.copy({part.topLeft() * side, part.size() * side}));
    }

    void anUpperTerrainLayerHidesOnlyTheCellsThatItHas()
    {
        QFETCH_GLOBAL(const QString, theme);
        Level level = drawnIn(theme, "####");
        const QImage before = pictureOf(level, {0, 0, 2, 1});
        Layer& upper = level.layers.emplace_back(level.makeLayer(Layer::Kind::Terrain, "upper"));
        upper.content = levelOf("   .").baseTerrain();
        QCOMPARE(pictureOf(level, {0, 0, 2, 1}), before);
        QCOMPARE(pictureOf(level, {3, 0, 1, 1}), pictureOf(drawnIn(theme, "...."), {3, 0, 1, 1}));
    }

    void spikesHaveTheirBaseOnTheSurface()
    {
        QFETCH_GLOBAL(const QString, theme);
        const QMap<QByteArray, QRect> bases{{".../.x./.#.", {0, side - 1, side, 1}},
                                            {".#./.x./...", {0, 0, side, 1}},
                                            {".../#x./...", {0, 0, 1, side}},
                                            {".../.x#/...", {side - 1, 0, 1, side}}};
        for (const auto& [rows, base] : bases.asKeyValueRange()) {
            const QImage tile = middleTile(theme, rows.constData());
            for (const QRect& edge : bases)
                QCOMPARE(opaquePixels(tile, edge) == side, edge == base);
        }
    }

    void aPlatformIsAtTheTopOfItsCell()
    {
        QFETCH_GLOBAL(const QString, theme);
        for (const char* rows : {".../---/...", ".../.-./...", ".../#-./..."}) {
            const QImage tile = middleTile(theme, rows);
            QCOMPARE(opaquePixels(tile, {1, 0, side - 2, 1}), side - 2);
            QCOMPARE(opaquePixels(tile, {0, side / 2, side, side / 2}), 0);
        }
    }

    void spritesStandOnTheFloorOfTheirCell()
    {
        QFETCH_GLOBAL(const QString, theme);
        const Project project = standardProject();
        TileArt art(project, QSize(side, side));
        QStringList keys{"lever_on", "hero_run_1", "hero_run_2", "hero_jump", "hero_climb"};
        for (const EntityType& type : project.legend.entityTypes)
            keys.append(type.key);
        for (const QString& key : std::as_const(keys)) {
            const TileRef tile = project.theme(theme)->entities.value(key);
            QVERIFY2(!tile.isNull(), qPrintable(key));
            const QImage sprite = art.tile(tile);
            QVERIFY2(opaquePixels(sprite, {0, sprite.height() - 1, sprite.width(), 1}) > 0,
                     qPrintable(key));
        }
    }
};

MAPWRIGHT_SUITE(SideThemesTest)

} // namespace mapwright::test

#include "side_themes_test.moc"
