#include "core/edit/brush.h"
#include "core/edit/layer_edits.h"
#include "tests/core/fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class BrushTest : public QObject {
    Q_OBJECT

private slots:
    void aMirroredStampIsFlippedToo()
    {
        Level level = levelOf("...../.....");
        const int layer = addLayer(level, Layer::Kind::Tile);
        const TileRef tile(1, 5);
        Brush{.mirrorsX = true, .mirrorsY = true}.paintStamp(
            Legend::standard(), level, layer, QRect(0, 0, 3, 1),
            Clip::ofTiles(Raster<TileRef>(QSize(1, 1), tile)), {});
        const Grid<TileRef>& tiles = level.content<TileLayer>(layer)->tiles;
        QVERIFY(tiles.at({2, 0}) == tile);
        QVERIFY(tiles.at({4, 0}) == tile.withFlips(TileRef::Horizontal));
        QVERIFY(tiles.at({0, 1}) == tile.withFlips(TileRef::Vertical));
        QVERIFY(tiles.at({4, 1}) == tile.withFlips(TileRef::Horizontal | TileRef::Vertical));
    }

    void theMaskHoldsForMirrorImages()
    {
        Level level = levelOf("......");
        Brush{.mirrorsX = true, .mask = QRect(1, 0, 5, 1)}.paintTerrain(
            Legend::standard(), level, 0, QRect(-2, 0, 4, 1), terrainId(u"wall"));
        QCOMPARE(rowsOf(level), ".#..##");
    }

    void goingOverSparsePaintAgainAddsNothing()
    {
        Level level = Level::blank("test", {40, 40}, "cave");
        const auto paint = [&](const QRect& cells) {
            Brush{.density = 25, .seed = 3}.paintTerrain(Legend::standard(), level, 0, cells,
                                                         terrainId(u"wall"));
        };
        paint(level.bounds());
        const QByteArray once = rowsOf(level);
        QVERIFY(std::abs(once.count('#') - 400) < 60);
        paint({5, 7, 20, 20});
        paint({50, 50, 2, 2});
        QCOMPARE(rowsOf(level), once);
    }

    void aStampRepeatsBeforeItsOriginToo()
    {
        const Legend legend = Legend::standard();
        Level level = levelOf("#~,.....");
        const Clip stamp =
            Clip::ofCells(legend, level, {level.baseLayers.terrain}, QRect(0, 0, 3, 1));
        Brush().paintStamp(legend, level, level.baseLayers.terrain, level.bounds(), stamp, {4, 0});
        QCOMPARE(rowsOf(level), ",#~,#~,#");
    }

    void likeCellsAreNoneOutsideTheLevel()
    {
        const Level level = levelOf("..#.");
        QCOMPARE(matchingCells(level, 0, {0, 0}, true), QRegion(0, 0, 2, 1));
        QCOMPARE(matchingCells(level, 0, {0, 0}, false), QRegion(0, 0, 2, 1) + QRect(3, 0, 1, 1));
        QVERIFY(matchingCells(level, 0, {-1, 0}, true).isEmpty());
    }
};

MAPWRIGHT_SUITE(BrushTest)

} // namespace mapwright::test

#include "brush_test.moc"
