#include "core/edit/object_geometry.h"
#include "tests/core/fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class ObjectGeometryTest : public QObject {
    Q_OBJECT

private slots:
    void rotatingKeepsTheCentreAndStretchingTheFarCorner()
    {
        MapObject box{.shape = MapObject::Shape::Rectangle, .position = {2, 3}, .size = {4, 2}};
        setRotation(box, -270);
        QCOMPARE(box.rotation, 90);
        QCOMPARE(box.bounds(), QRectF(3, 2, 2, 4));
        stretchTo(box, {-1, 0, 5, 2});
        QCOMPARE(box.bounds(), QRectF(3, 1, 2, 5));
        rotateAbout(box, {0, 0}, 180);
        QCOMPARE(box.bounds(), QRectF(-5, -6, 2, 5));
    }

    void aFlatLineStretchesAlongItself()
    {
        MapObject line{.shape = MapObject::Shape::Polyline,
                       .points = QPolygonF({{0, 0}, {1, 0}, {2, 0}})};
        stretchTo(line, {0, 0, 6, 1});
        QCOMPARE(line.points, QPolygonF({{0, 0}, {3, 0}, {6, 0}}));
    }

    void onlyAPolygonHasAClosingEdge()
    {
        MapObject shape{.shape = MapObject::Shape::Polygon,
                        .points = QPolygonF({{0, 0}, {4, 0}, {4, 4}})};
        const Level level = Level::blank("level", {8, 8}, "cave");
        const ObjectView view(level, level.baseLayers.entities);
        QCOMPARE(edgeNear(view, shape, {2, 0.1}, 0.2), 1);
        QCOMPARE(edgeNear(view, shape, {2, 2}, 0.2), 3);
        shape.shape = MapObject::Shape::Polyline;
        QCOMPARE(edgeNear(view, shape, {2, 2}, 0.2), -1);
    }

    void theSmallestObjectUnderThePointerWins()
    {
        const Legend legend = Legend::standard();
        Level level = levelOf("....../..M$../....../......");
        const int layer = level.baseLayers.entities;
        addObject(legend, level, layer,
                  {.shape = MapObject::Shape::Ellipse, .type = "zone", .size = {6, 4}});
        addObject(legend, level, layer,
                  {.shape = MapObject::Shape::Point, .type = "spot", .position = {3, 3}});
        const auto typeAt = [&](QPointF at) {
            const std::optional<ObjectRef> ref = objectAt(legend, level, at, 0.2);
            return ref ? findObject(level, *ref)->type : QString();
        };
        QCOMPARE(typeAt({2.9, 1.5}), "monster");
        QCOMPARE(typeAt({3.1, 1.5}), "treasure");
        QCOMPARE(typeAt({3.1, 3.1}), "spot");
        QCOMPARE(typeAt({1, 2}), "zone");
        QCOMPARE(typeAt({0.1, 0.1}), "");
        level.layer(layer)->locked = true;
        QCOMPARE(typeAt({1, 2}), "");
    }
};

MAPWRIGHT_SUITE(ObjectGeometryTest)

} // namespace mapwright::test

#include "object_geometry_test.moc"
