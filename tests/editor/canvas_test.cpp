#include "tests/editor/user.h"
#include "tests/support/suite.h"

#include <QListWidget>

namespace mapwright::test {

class CanvasTest : public QObject {
    Q_OBJECT

private slots:
    void wheelZoomKeepsTheCellUnderTheCursor()
    {
        User user(QSize(60, 40));
        const Spot spot(41, 9);
        const QPoint before = user.onScreen(spot);
        for (const int notches : {1, 3, -2}) {
            const double zoom = user.canvas().zoom();
            user.turnWheel(spot, notches);
            QVERIFY((user.canvas().zoom() - zoom) * notches > 0);
            QVERIFY((user.onScreen(spot) - before).manhattanLength() <= 2);
        }
        user.click(spot);
        QCOMPARE(user.cellsOf('#'), QRegion(41, 9, 1, 1));
    }

    void middleAndSpaceDragsPanAndPaintNothing()
    {
        User user(QSize(60, 40));
        QPoint target = user.onScreen({20, 15});
        user.drag({30, 20}, {20, 15}, {}, Qt::MiddleButton);
        QVERIFY((user.onScreen({30, 20}) - target).manhattanLength() <= 2);

        target = user.onScreen({35, 25});
        user.holdKey(Qt::Key_Space);
        user.drag({30, 20}, {35, 25});
        user.releaseKey(Qt::Key_Space);
        QVERIFY((user.onScreen({30, 20}) - target).manhattanLength() <= 2);
        QCOMPARE(user.undoSteps(), 0);

        user.click({30, 20});
        QCOMPARE(user.cellsOf('#'), QRegion(30, 20, 1, 1));
    }

    void fitShowsTheWholeLevel()
    {
        User user(QSize(60, 40));
        const QRectF whole(user.level().bounds());
        user.turnWheel({5, 5}, 6);
        QVERIFY(!user.canvas().visibleCells().contains(whole));
        user.press("Ctrl+/");
        QVERIFY(user.canvas().visibleCells().contains(whole));
    }

    void aProblemAppearsUnderTheBrushAndItsRowJumpsThere()
    {
        User user("@>" + QByteArray(98, '.'));
        const auto& problems = user.control<QListWidget>("problems/Problems");
        QTRY_VERIFY(user.sees("Playable"));
        user.hold({95, 0});
        QTRY_COMPARE(problems.count(), 1);
        user.letGo();
        user.clickRow("problems/Problems", problems.item(0)->text());
        QVERIFY(user.canvas().visibleCells().center().x() > 95);
        user.press("Ctrl+Z");
        QTRY_COMPARE(problems.count(), 0);
    }

    void theGhostShowsButIsNoEdit()
    {
        User user("....");
        user.moveTo({2, 0});
        QCOMPARE(rowsOf(user.workspace().previews().shownLevel()), "..#.");
        QCOMPARE(user.rows(), "....");
        user.moveOn(user.control("layers/Layers"), {20, 20});
        QCOMPARE(rowsOf(user.workspace().previews().shownLevel()), "....");
    }

    void theMinimapMovesTheView()
    {
        User user(QSize(60, 40));
        QWidget& minimap = user.control("minimap/Minimap");
        user.holdOn(minimap, {2, 2});
        user.letGo();
        QCOMPARE(user.canvas().visibleCells().center().toPoint(), QPoint(0, 0));
    }
};

MAPWRIGHT_SUITE(CanvasTest)

} // namespace mapwright::test

#include "canvas_test.moc"
