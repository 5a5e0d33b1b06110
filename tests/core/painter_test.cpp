#include "core/render/level_painter.h"
#include "tests/core/rich_project.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class PainterTest : public QObject {
    Q_OBJECT

private slots:
    void anyRectangleEqualsThatPartOfTheWhole()
    {
        const QTemporaryDir folder;
        const Project project = richProject(folder.path());
        const Level& level = project.levels.first();
        TileArt art(project, level.tileSize);
        LevelPainter painter(project, level, art);
        const QImage whole = painter.render({level.tileSize});
        Random random(1);
        for (int round = 0; round < 40; ++round) {
            const QRect cells = rectWithin(random, level.bounds());
            QCOMPARE(painter.render(level.placedLayers(), cells, {level.tileSize}),
                     whole.copy({cells.topLeft() * 16, cells.size() * 16}));
        }
    }

    void coloursStyleShowsTheTopTerrain()
    {
        const Project project = standardProject();
        const Level level = levelOf("#T ");
        TileArt art(project, level.tileSize);
        const QImage image =
            LevelPainter(project, level, art, LevelPainter::Style::Colours).render({{4, 4}});
        QCOMPARE(image.pixelColor(3, 3), project.legend.terrain(u"wall")->colour);
        QCOMPARE(image.pixelColor(4, 0), project.legend.terrain(u"trees")->colour);
        QCOMPARE(image.pixelColor(8, 0).alpha(), 0);
    }

    void everyScaleCoversTheTerrainAndNothingElse()
    {
        Level level = Level::blank("half", {200, 100}, "cave");
        paintTerrain(Legend::standard(), level.baseTerrain(), QRect(0, 0, 100, 100),
                     terrainId(u"floor"));
        for (const double scale : {0.01, 0.05, 0.125, 0.3, 1.0}) {
            const QImage image = renderLevel(standardProject(), level, scale);
            QCOMPARE(image.size(), QSize(3200, 1600) * scale);
            QCOMPARE(image.pixelColor(image.width() / 4, image.height() - 1).alpha(), 255);
            QCOMPARE(image.pixelColor(image.width() * 3 / 4, 0).alpha(), 0);
        }
        QCOMPARE(renderThumbnail(standardProject(), level, {64, 64}).size(), QSize(64, 32));
    }

    void enlargingKeepsPixelsCrisp()
    {
        const Level level = levelOf("#@/~T");
        const QImage plain = renderLevel(standardProject(), level);
        const QImage large = renderLevel(standardProject(), level, 3);
        forEachCell(large.rect(), [&](QPoint at) {
            QCOMPARE(large.pixel(at), plain.pixel(at.x() / 3, at.y() / 3));
        });
    }

    void aPictureTooLargeIsRefused()
    {
        const Level level = Level::blank("wide", {4000, 1}, "cave");
        VERIFY_CONTAINS(errorOf([&] { renderLevel(standardProject(), level); }), "64000×16");
    }
};

MAPWRIGHT_SUITE(PainterTest)

} // namespace mapwright::test

#include "painter_test.moc"
