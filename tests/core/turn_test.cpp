#include "core/edit/turn.h"
#include "core/grid/shapes.h"
#include "core/render/tile_art.h"
#include "tests/core/fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

namespace {

constexpr std::array everyTurn{Turn::FlipX, Turn::FlipY, Turn::Clockwise, Turn::Anticlockwise};

} // namespace

class TurnTest : public QObject {
    Q_OBJECT

private slots:

    void aTurnedTileLooksLikeItsTurnedPicture()
    {
        const Project project = standardProject();
        TileArt art(project, {16, 16});
        const TileRef key = project.themes[0].entities.value("key_red");
        for (quint32 flips = 0; flips < 8; ++flips) {
            const TileRef tile = key.withFlips(flips << 29);
            for (const Turn turn : everyTurn) {
                const QImage& before = art.tile(tile);
                const QImage& after = art.tile(turnedTile(tile, turn));
                QVERIFY(after != before);
                forEachCell(before.rect(), [&](QPoint at) {
                    QCOMPARE(after.pixel(mapCell(turnInPlace(turn, before.rect()), at)),
                             before.pixel(at));
                });
            }
        }
    }

    void regionsTurnAsTheirCellsDoAndTurnBack()
    {
        Random random(1);
        for (int round = 0; round < 100; ++round) {
            const QRect room(-9, -9, 20, 20);
            QRegion cells = rectWithin(random, room);
            cells += rectWithin(random, room);
            const QTransform there = turnInPlace(Turn::Clockwise, cells.boundingRect());
            QRegion expected;
            forEachCell(cells,
                        [&](QPoint cell) { expected += QRect(mapCell(there, cell), QSize(1, 1)); });
            const QRegion turned = mapCells(there, cells);
            QVERIFY((turned ^ expected).isEmpty());
            QVERIFY(
                (mapCells(turnInPlace(Turn::Anticlockwise, turned.boundingRect()), turned) ^ cells)
                    .isEmpty());
        }
    }

    void aPolygonsCornersFollowTheTurn()
    {
        const MapObject polygon{.shape = MapObject::Shape::Polygon,
                                .position = {3, 1},
                                .rotation = 30,
                                .points = QPolygonF({{0, 0}, {4, 1}, {1, 3}})};
        for (const Turn turn : everyTurn) {
            const QTransform transform = turnAbout(turn, {7, -2});
            MapObject turned = polygon;
            turnObject(turned, turn, transform);
            for (int index = 0; index < 3; ++index) {
                const QPointF expected =
                    (polygon.transform() * transform).map(polygon.points[index]);
                QVERIFY(QLineF(turned.transform().map(turned.points[index]), expected).length() <
                        1e-9);
            }
        }
    }

    void entitiesStayUpright()
    {
        MapObject monster = MapObject::entity("monster", {0, 0});
        turnObject(monster, Turn::Clockwise, turnInPlace(Turn::Clockwise, {0, 0, 3, 3}));
        QVERIFY(monster == MapObject::entity("monster", {2, 0}));
    }
};

MAPWRIGHT_SUITE(TurnTest)

} // namespace mapwright::test

#include "turn_test.moc"
