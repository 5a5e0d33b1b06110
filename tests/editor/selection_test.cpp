#include "core/edit/legend_edits.h"
#include "tests/editor/user.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class SelectionTest : public QObject {
    Q_OBJECT

private slots:
    void shiftAddsAndControlSubtracts()
    {
        User user(QSize(8, 6));
        user.press("R");
        user.drag({3, 3}, {0, 0});
        user.drag({2, 2}, {6, 4}, Qt::ShiftModifier);
        user.drag({1, 1}, {2, 2}, Qt::ControlModifier);
        const QRegion expected = QRegion(0, 0, 4, 4) + QRect(2, 2, 5, 3) - QRect(1, 1, 2, 2);
        QCOMPARE(user.workspace().selection().cells(), expected);
        user.press("Ctrl+I");
        QCOMPARE(user.workspace().selection().cells(), QRegion(0, 0, 8, 6) - expected);
        user.press("Esc");
        QVERIFY(user.workspace().selection().cells().isEmpty());
    }

    void theWandTakesJoinedCellsAndSameTileAll()
    {
        User user("~~.~#");
        user.press("W");
        user.click({0, 0});
        QCOMPARE(user.workspace().selection().cells(), QRegion(0, 0, 2, 1));
        user.press("S");
        user.click({3, 0});
        QCOMPARE(user.workspace().selection().cells(), user.cellsOf('~'));
        user.click({4, 0}, Qt::ShiftModifier);
        user.press("W");
        user.click({1, 0}, Qt::ControlModifier);
        QCOMPARE(user.workspace().selection().cells(), QRegion(3, 0, 2, 1));
    }

    void aMoveTakesTerrainAndEntitiesAlong()
    {
        User user("#M..../......");
        user.press("R");
        user.drag({0, 0}, {1, 0});
        user.drag({0, 0}, {3, 1});
        QCOMPARE(user.rows(), "  ..../...#M.");
        user.press("Right X");
        QCOMPARE(user.rows(), "  ..../... M#");
        QCOMPARE(user.undoSteps(), 3);
    }

    void escapeCallsOffAMove()
    {
        User user("#~....");
        user.press("R");
        user.drag({0, 0}, {1, 0});
        user.hold({0, 0});
        user.moveTo({3, 0});
        user.press("Esc");
        user.letGo();
        QCOMPARE(user.undoSteps(), 0);
        QCOMPARE(user.workspace().selection().cells(), QRegion(0, 0, 2, 1));
    }

    void aPasteFloatsUntilItIsPutDown()
    {
        User user("#M......");
        user.press("R");
        user.drag({0, 0}, {1, 0});
        user.press("Ctrl+C Ctrl+V");
        user.moveTo({3, 0});
        QCOMPARE(rowsOf(user.workspace().previews().shownLevel()), "#M.#M...");
        QCOMPARE(user.undoSteps(), 0);
        user.click({3, 0}, Qt::ShiftModifier);
        user.press("X");
        user.click({6, 0});
        QCOMPARE(user.rows(), "#M.#M.M#");

        user.press("Ctrl+V Esc");
        user.click({2, 0});
        QCOMPARE(user.undoSteps(), 2);
    }

    void cutCarriesEveryLayerToAnotherLevel()
    {
        User user("#$..");
        user.choose("level.duplicate");
        user.pickTiles({2, 0, 1, 1});
        user.click({1, 0});
        user.press("R");
        user.drag({0, 0}, {1, 0});
        user.press("Ctrl+X");
        QCOMPARE(user.rows(), "  ..");
        user.press("Ctrl+V Ctrl+PgUp");
        user.click({2, 0});
        QCOMPARE(user.rows(), "#$#$");
        QCOMPARE(user.level().layers.size(), 3U);
        QCOMPARE(user.level().layers[1].as<TileLayer>()->tiles.usedBounds(), QRect(3, 0, 1, 1));
    }

    void aCopyGoesToTheCurrentLayerOfItsKind()
    {
        User user("#~..");
        user.press("R");
        user.drag({0, 0}, {1, 0});
        user.press("Ctrl+C");
        user.choose("layer.addTerrain");
        user.press("Ctrl+V");
        user.click({2, 0});
        QCOMPARE(user.rows(), "#~#~");
        user.choose("layer.delete");
        QCOMPARE(user.rows(), "#~..");
    }

    void deleteHeedsLocksAndTheAllLayersOption()
    {
        User user("M.M.");
        user.press("R Ctrl+A Ctrl+L Del");
        QCOMPARE(user.rows(), "....");
        user.press("Ctrl+Z Ctrl+L");
        user.clickButton("optionsBar/All layers");
        user.press("Del");
        QCOMPARE(user.level().layers.back().as<ObjectLayer>()->deleted.size(), 0);
        QVERIFY(user.level().terrainAt({1, 0}).isEmpty());
    }

    void theStartMovesWithACutButNotWithACopy()
    {
        User user("@#....");
        user.press("R");
        user.drag({0, 0}, {1, 0});
        user.press("Ctrl+C Ctrl+V");
        user.click({2, 0});
        QCOMPARE(user.rows(), "@#.#..");
        user.drag({0, 0}, {1, 0});
        user.press("Ctrl+X Ctrl+V");
        user.click({4, 0});
        QCOMPARE(user.rows(), "  .#@#");
    }
};

MAPWRIGHT_SUITE(SelectionTest)

} // namespace mapwright::test

#include "selection_test.moc"
