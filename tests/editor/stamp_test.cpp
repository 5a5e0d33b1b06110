#include "tests/editor/user.h"
#include "tests/support/suite.h"

namespace mapwright::test {

namespace {

/// Reads the current layer, which must be a tile layer.
TileRef stampedAt(const User& user, QPoint cell)
{
    const auto* layer = user.level().content<TileLayer>(user.workspace().layerId());
    return layer ? layer->tiles.at(cell) : TileRef();
}

} // namespace

class StampTest : public QObject {
    Q_OBJECT

private slots:

    void rightDragCapturesAStampThatFlipsAndRotates()
    {
        User user("#~..../,:..../....../......");
        user.drag({0, 0}, {1, 1}, {}, Qt::RightButton);
        QCOMPARE(user.context().tools.chosenId(), "stamp");
        user.click({2, 0});
        user.press("X");
        user.click({4, 0});
        user.press("X Y");
        user.click({0, 2});
        user.press("Y Z");
        user.click({2, 2});
        user.press("Shift+Z Shift+Z");
        user.click({4, 2});
        QCOMPARE(user.rows(), "#~#~~#/,:,::,/,:,#~:/#~:~#,");
    }

    void draggingLaysWholeCopiesSideBySide()
    {
        User user("#~..../......");
        user.drag({0, 0}, {1, 0}, {}, Qt::RightButton);
        user.drag({0, 1}, {4, 1});
        QCOMPARE(user.rows(), "#~..../#~#~#~");
    }

    void pickedTilesGoToATileLayerOfTheirOwn()
    {
        User user(QSize(6, 4));
        user.pickTiles({1, 0, 2, 1});
        user.click({0, 0});
        QCOMPARE(stampedAt(user, {0, 0}).index(), 1);
        QCOMPARE(stampedAt(user, {1, 0}).index(), 2);
        user.press("X");
        user.click({0, 1});
        QVERIFY(stampedAt(user, {0, 1}) == stampedAt(user, {1, 0}).withFlips(TileRef::Horizontal));

        user.click({0, 1}, Qt::AltModifier);
        user.click({5, 3});
        QVERIFY(stampedAt(user, {5, 3}) == stampedAt(user, {0, 1}));
        user.press("E");
        user.click({5, 3});
        QVERIFY(stampedAt(user, {5, 3}).isNull());
        QCOMPARE(user.cellsOf('.'), QRegion(0, 0, 6, 4));
    }

    void scatterDrawsFromThePickedTiles()
    {
        User user(QSize(12, 12));
        user.pickTiles({1, 0, 1, 1});
        user.pickTiles({4, 0, 1, 1}, Qt::ControlModifier);
        user.clickButton("optionsBar/Scatter");
        user.enter("optionsBar/Density", "50");
        user.press("F");
        user.click({0, 0});
        QMap<int, int> counts;
        forEachCell(user.level().bounds(),
                    [&](QPoint at) { ++counts[stampedAt(user, at).index()]; });
        QCOMPARE(counts.keys(), QList({0, 1, 4}));
        QVERIFY(counts[0] > 50 && counts[0] < 94);
    }

    void anOverrideSurvivesAReroll()
    {
        User user;
        user.startWith("Cave");
        user.pickTiles({3, 0, 1, 1});
        user.clickButton("optionsBar/Override");
        user.drag({5, 5}, {20, 5});
        const QRect stroke(5, 5, 16, 1);
        const Level before = user.level();
        user.enter("generator/Seed", "77");
        user.waitForGenerator();
        const auto* terrain = user.level().content<TerrainLayer>(before.baseLayers.terrain);
        QVERIFY(user.level().terrain(before.bounds()) != before.terrain(before.bounds()));
        QVERIFY(user.level().terrain(stroke) == before.terrain(stroke));
        QCOMPARE(terrain->overrides.usedBounds(), stroke);
        QCOMPARE(terrain->overrides.at({9, 5}).index(), 3);
    }

    void anEmptyStampSaysWhatToDo()
    {
        User user("...");
        user.press("B");
        user.click({1, 0});
        QVERIFY(user.sees("Choose tiles"));
        QCOMPARE(user.undoSteps(), 0);
    }
};

MAPWRIGHT_SUITE(StampTest)

} // namespace mapwright::test

#include "stamp_test.moc"
