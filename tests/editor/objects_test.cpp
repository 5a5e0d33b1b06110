#include "core/edit/object_geometry.h"
#include "editor/features/objects/object_handles.h"
#include "tests/editor/user.h"
#include "tests/support/suite.h"

namespace mapwright::test {

namespace {

/// The position of the first or the last handle of a kind.
QPointF gripOf(const User& user, Handle::Kind kind, bool isLast = false)
{
    QList<Handle> handles = handlesOf(user.level(), user.workspace().selection().objects(),
                                      1 / (user.canvas().zoom() * user.level().tileSize.width()));
    handles.removeIf([kind](const Handle& handle) { return handle.kind != kind; });
    return handles.value(isLast ? handles.size() - 1 : 0).position;
}

} // namespace

class ObjectsTest : public QObject {
    Q_OBJECT

private slots:

    void entitiesArePlacedMovedAndDeleted()
    {
        User user("@.....");
        user.clickButton("palette/Monster");
        user.click({2, 0});
        user.click({3, 0});
        user.drag({3, 0}, {5, 0});
        QCOMPARE(user.rows(), "@.M..M");
        user.click({2, 0}, {}, Qt::RightButton);
        user.click({0, 0}, Qt::AltModifier);
        user.click({1, 0});
        QCOMPARE(user.rows(), ".@...M");
        user.click({3, 0});
        QCOMPARE(user.rows(), "...@.M");
    }

    void severalAreSelectedMovedDuplicatedAndDeleted()
    {
        User user("M.$.o./....../......");
        user.press("V");
        user.click({0, 0});
        user.click({2, 0}, Qt::ShiftModifier);
        QCOMPARE(user.workspace().selection().objects().size(), 2);
        user.drag({0, 0}, {0, 1});
        QCOMPARE(user.rows(), "....o./M.$.../......");
        user.press("Ctrl+D");
        QCOMPARE(user.rows(), "....o./M.$.../.M.$..");

        user.drag({5.8, 2.8}, {2.5, 0.2});
        QCOMPARE(user.workspace().selection().objects().size(), 3);
        user.click({4, 0}, Qt::ControlModifier);
        user.press("Del");
        QCOMPARE(user.rows(), "....o./M...../.M....");
    }

    void farOutADragFromAnEntityIsABand()
    {
        User user("M........./........../........$./..........");
        user.canvas().setZoom(0.2);
        user.press("V");
        user.drag({0, 0}, {9, 3});
        QCOMPARE(user.undoSteps(), 0);
        QCOMPARE(user.workspace().selection().objects().size(), 2);
    }

    void entitiesStayInsideTheLevel()
    {
        User user(".../.M./...");
        user.choose("view.zoomOut");
        user.press("V");
        user.drag({1, 1}, {3, 1});
        user.press("Down Down");
        QCOMPARE(user.undoSteps(), 2);
        user.press("Ctrl+D");
        QCOMPARE(user.rows(), ".../.M./..M");
    }

    void aLockedLayerLetsGoOfItsObjects()
    {
        User user("M..");
        user.press("V");
        user.click({0, 0});
        user.press("Ctrl+L Right Del");
        QCOMPARE(user.rows(), "M..");
    }

    void eachShapeIsDrawn()
    {
        using enum MapObject::Shape;
        User user(QSize(12, 10));
        user.press("D");
        const QList<std::pair<QString, MapObject::Shape>> boxes{
            {"Rectangle", Rectangle}, {"Ellipse", Ellipse}, {"Text", Text}};
        for (const auto& [name, shape] : boxes) {
            user.pick("optionsBar/Shape", name);
            user.drag({5.1, 3.9}, {1.2, 2.1});
            QCOMPARE(user.selectedObject().shape, shape);
            QCOMPARE(user.selectedObject().bounds(), QRectF(1, 2, 4, 2));
        }
        user.pick("optionsBar/Shape", "Point");
        user.click({7.1, 7.2});
        QCOMPARE(user.selectedObject().shape, Point);
        QCOMPARE(user.selectedObject().position, QPointF(7, 7));

        user.pick("optionsBar/Shape", "Polyline");
        user.click({1.0, 6.0});
        user.doubleClick({4.0, 8.0});
        QCOMPARE(user.selectedObject().points, QPolygonF(QList<QPointF>{{0, 0}, {3, 2}}));
        user.click({9.0, 1.0});
        user.press("Esc Return");
        QCOMPARE(user.undoSteps(), 5);
    }

    void handlesResizeAndRotate()
    {
        User user(QSize(12, 10));
        user.press("D");
        user.drag({2.0, 3.0}, {6.0, 5.0});
        user.press("V");
        const QPointF corner = gripOf(user, Handle::Kind::Side, true);
        user.drag(corner, corner + QPointF(2.2, 1.9));
        QCOMPARE(user.selectedObject().bounds(), QRectF(2, 3, 6, 4));
        user.drag(gripOf(user, Handle::Kind::Rotation), {10.0, 5.1});
        QCOMPARE(user.selectedObject().rotation, 90);
        QCOMPARE(centreOf(user.selectedObject()), QPointF(5, 5));
        user.press("Z");
        QCOMPARE(user.selectedObject().rotation, 180);
        QCOMPARE(user.undoSteps(), 4);
    }

    void pointsAreMovedAddedAndRemoved()
    {
        User user(QSize(12, 10));
        user.press("D");
        user.pick("optionsBar/Shape", "Polygon");
        for (const QPointF corner : {QPointF(2, 2), QPointF(8, 2), QPointF(8, 7)})
            user.click(corner);
        user.press("Return V");
        user.drag({8.0, 7.0}, {6.1, 7.9});
        QCOMPARE(user.selectedObject().points, QPolygonF({{0, 0}, {6, 0}, {4, 6}}));
        user.doubleClick({4.0, 2.0});
        QCOMPARE(user.selectedObject().points, QPolygonF({{0, 0}, {2, 0}, {6, 0}, {4, 6}}));
        user.click({8.0, 2.0}, {}, Qt::RightButton);
        user.click({4.0, 2.0}, {}, Qt::RightButton);
        QCOMPARE(user.selectedObject().points, QPolygonF({{0, 0}, {2, 0}, {4, 6}}));
    }

    void movesSnapAsChosenUnlessControlIsHeld()
    {
        User user("M....../.......");
        user.press("V");
        user.drag({0.5, 0.5}, {1.8, 0.5});
        QCOMPARE(user.selectedObject().position, QPointF(1, 0));
        user.pick("optionsBar/Snap to", "Half cells");
        user.drag({1.5, 0.5}, {2.9, 0.5});
        QCOMPARE(user.selectedObject().position, QPointF(2.5, 0));
        user.drag({3.0, 0.5}, {4.25, 0.5}, Qt::ControlModifier);
        QCOMPARE(user.selectedObject().position, QPointF(3.75, 0));
        user.press("Down");
        QCOMPARE(user.selectedObject().position, QPointF(3.75, 0.5));
    }
};

MAPWRIGHT_SUITE(ObjectsTest)

} // namespace mapwright::test

#include "objects_test.moc"
