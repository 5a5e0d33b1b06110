#include "core/themes/tile_edits.h"
#include "tests/core/fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class TileEditsTest : public QObject {
    Q_OBJECT

    static QImage pictureOf(const std::function<bool(QPoint)>& isOpaque)
    {
        QImage picture(32, 32, QImage::Format_ARGB32);
        forEachCell(picture.rect(), [&](QPoint at) {
            picture.setPixel(at, isOpaque(at) ? 0xff102030 : 0x40102030);
        });
        return picture;
    }

    static QList<MapObject> traced(const QRegion& pixels)
    {
        return traceShapes(pictureOf([&](QPoint at) { return pixels.contains(at); }));
    }

    static QPolygonF outlineOf(const MapObject& shape)
    {
        return shape.hasPoints() ? shape.points.translated(shape.position)
                                 : QPolygonF(QRectF(shape.position, shape.size));
    }

private slots:
    void aBoxIsARectangleWithoutItsHolesAndSpecks()
    {
        const QList<MapObject> shapes =
            traced(QRegion(2, 3, 20, 10) - QRect(5, 5, 3, 3) + QRect(30, 30, 1, 2));
        QCOMPARE(shapes.size(), 1);
        QCOMPARE(shapes[0].shape, MapObject::Shape::Rectangle);
        QCOMPARE(QRectF(shapes[0].position, shapes[0].size), QRectF(2, 3, 20, 10));
        QCOMPARE(traced({}).size(), 0);
        QCOMPARE(traceShapes({}).size(), 0);
    }

    void aSlopeIsATriangle()
    {
        const QList<MapObject> shapes =
            traceShapes(pictureOf([](QPoint at) { return at.x() <= at.y(); }));
        QCOMPARE(shapes.size(), 1);
        QVERIFY2(shapes[0].points.size() <= 4, QByteArray::number(shapes[0].points.size()));
    }

    void shapesFollowThePictureToWithinAPixel()
    {
        Random random(3);
        for (int round = 0; round < 60; ++round) {
            // Discs around one point make a blob with no holes.
            QRegion pixels;
            for (int count = 0; count < 3; ++count) {
                const QPoint near = cellWithin(random, {1, 1, 9, 9});
                pixels += QRegion(QRect(near, cellWithin(random, {21, 21, 10, 10})),
                                  random.below(2) == 0 ? QRegion::Ellipse : QRegion::Rectangle);
            }
            const QList<MapObject> shapes = traced(pixels);
            QCOMPARE(shapes.size(), 1);
            forEachCell(QRect(0, 0, 32, 32), [&](QPoint at) {
                const QRegion around(at.x() - 1, at.y() - 1, 3, 3);
                const bool isCovered =
                    outlineOf(shapes[0]).containsPoint(at + QPointF(0.5, 0.5), Qt::OddEvenFill);
                QVERIFY(isCovered ? pixels.intersects(around) : !(around - pixels).isEmpty());
            });
        }
    }

    void thinPartsKeepTheirPixels()
    {
        for (const QRect line : {QRect(3, 5, 20, 1), QRect(3, 5, 1, 20), QRect(4, 4, 2, 2)}) {
            const QList<MapObject> shapes = traced(line);
            QCOMPARE(shapes.size(), 1);
            QCOMPARE(shapes[0].shape, MapObject::Shape::Rectangle);
            QCOMPARE(outlineOf(shapes[0]).boundingRect(), QRectF(line));
        }
    }

    void aTileWithoutDataHasNoEntry()
    {
        Tileset tileset;
        const MapObject box{.shape = MapObject::Shape::Rectangle};
        editTile(tileset, 4, [&](TileData& tile) {
            setCollisionShapes(tile, {box, {.id = 1, .shape = MapObject::Shape::Point}, box});
        });
        QSet<int> ids;
        for (const MapObject& shape : collisionShapesOf(tileset.tiles[4]))
            ids << shape.id;
        QCOMPARE(ids, (QSet{1, 2, 3}));
        editTile(tileset, 4, [](TileData& tile) { setCollisionShapes(tile, {}); });
        QVERIFY(tileset.tiles.isEmpty());
    }
};

MAPWRIGHT_SUITE(TileEditsTest)

} // namespace mapwright::test

#include "tile_edits_test.moc"
