#include "tests/editor/user.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class BrushToolsTest : public QObject {
    Q_OBJECT

private slots:

    void aLargeLevelIsFilledInTheBackground()
    {
        User user(QSize(300, 260));
        user.workspace().inks().chooseTerrain(terrainId(u"water"));
        user.press("F");
        user.click({150, 130});
        QTRY_COMPARE(user.undoSteps(), 1);
        QCOMPARE(user.rows().count('~'), 300 * 260);
    }

    void eachLetterChoosesItsToolAndItsHint()
    {
        User user("..");
        const QList<std::pair<QString, QString>> tools{
            {"B", "stamp"},   {"T", "terrain"}, {"F", "fill"}, {"P", "shapes"}, {"E", "eraser"},
            {"R", "select"},  {"W", "wand"},    {"S", "same"}, {"G", "revert"}, {"I", "picker"},
            {"V", "objects"}, {"N", "entity"},  {"D", "draw"}};
        for (const auto& [letter, id] : tools) {
            user.press(letter);
            QCOMPARE(user.context().tools.chosenId(), id);
            QVERIFY(user.sees(user.context().tools.current().hint()));
        }
    }

    void aFastDragLeavesNoGapAndIsOneStep()
    {
        User user(QSize(30, 20));
        user.drag({1, 2}, {28, 17});
        const QRegion line = user.cellsOf('#');
        QCOMPARE(line.boundingRect(), QRect(QPoint(1, 2), QPoint(28, 17)));
        // Exactly as many cells as a path without diagonal steps needs.
        QCOMPARE(user.rows().count('#'), 27 + 15 + 1);
        QCOMPARE(user.undoSteps(), 1);
    }

    void escapeCancelsAStroke()
    {
        User user(".....");
        user.hold({0, 0});
        user.moveTo({2, 0});
        QCOMPARE(rowsOf(user.workspace().previews().shownLevel()), "###..");
        user.press("Esc");
        user.moveTo({4, 0});
        user.letGo();
        QCOMPARE(user.rows(), ".....");
        QCOMPARE(user.undoSteps(), 0);
    }

    void undoWaitsForTheEndOfAStroke()
    {
        User user(".....");
        user.click({4, 0});
        user.hold({0, 0});
        user.press("Ctrl+Z");
        user.moveTo({1, 0});
        user.letGo();
        QCOMPARE(user.rows(), "##..#");
    }

    void shiftClickDrawsALine()
    {
        User user("......");
        user.click({1, 0});
        user.click({4, 0}, Qt::ShiftModifier);
        QCOMPARE(user.rows(), ".####.");
    }

    void altClickAndThePickerPick()
    {
        User user("~,M...");
        user.click({0, 0}, Qt::AltModifier);
        user.click({3, 0});
        user.press("I");
        user.click({1, 0});
        user.click({4, 0});
        user.press("I");
        user.click({2, 0});
        user.click({5, 0});
        QCOMPARE(user.rows(), "~,M~,M");
    }

    void brushesAreRoundOrSquare()
    {
        User user(QSize(11, 5));
        user.press("] ] ] ] ] [");
        user.click({2, 2});
        user.clickButton("optionsBar/Round");
        user.click({8, 2});
        QCOMPARE(user.rows(), ".###..#####/#####.#####/#####.#####/#####.#####/.###..#####");
    }

    void symmetryMirrorsAboutTheMiddle()
    {
        User user(QSize(6, 3));
        user.clickButton("optionsBar/Mirror ↔");
        user.click({0, 1});
        user.clickButton("optionsBar/Mirror ↕");
        user.click({1, 0});
        QCOMPARE(user.rows(), ".#..#./#....#/.#..#.");
    }

    void fillTakesTheJoinedCellsOrWithShiftAll()
    {
        User user("..#../.#...");
        user.press("F");
        user.clickButton("palette/Water");
        user.click({0, 0});
        QCOMPARE(user.rows(), "~~#../~#...");
        user.click({2, 0}, Qt::ShiftModifier);
        QCOMPARE(user.rows(), "~~~../~~...");
    }

    void shapesDrawRectanglesEllipsesAndLines()
    {
        User user(QSize(5, 5));
        const auto drawn = [&](Spot to, Qt::KeyboardModifiers modifiers) {
            user.drag({0, 0}, to, modifiers);
            const QByteArray rows = user.rows();
            user.press("Ctrl+Z");
            return rows;
        };
        user.press("P");
        QCOMPARE(drawn({2, 1}, {}), "###../###../...../...../.....");
        user.clickButton("optionsBar/Filled");
        QCOMPARE(drawn({3, 1}, Qt::ShiftModifier), "####./#..#./#..#./####./.....");
        user.pick("optionsBar/Shape", "Ellipse");
        QCOMPARE(drawn({4, 4}, {}), ".###./##.##/#...#/##.##/.###.");
        user.pick("optionsBar/Shape", "Line");
        QCOMPARE(drawn({4, 1}, Qt::ShiftModifier), "#####/...../...../...../.....");
    }

    void theEraserClearsAndRevertBringsBack()
    {
        User user("#~TT,");
        user.press("E");
        user.drag({0, 0}, {2, 0});
        user.clickButton("optionsBar/Keep the ground");
        user.click({3, 0});
        QCOMPARE(user.rows(), "   ,,");
        user.press("G");
        user.drag({1, 0}, {4, 0});
        QCOMPARE(user.rows(), " ~TT,");
    }

    void aSelectionMasksTheBrush()
    {
        User user("......");
        user.press("R");
        user.drag({2, 0}, {3, 0});
        user.press("T");
        user.drag({0, 0}, {5, 0});
        QCOMPARE(user.rows(), "..##..");
    }

    void aLockedLayerRefusesAndSaysSo()
    {
        User user("...");
        user.press("Ctrl+L");
        user.click({1, 0});
        QCOMPARE(user.rows(), "...");
        QVERIFY(user.sees("is locked"));
    }
};

MAPWRIGHT_SUITE(BrushToolsTest)

} // namespace mapwright::test

#include "brush_tools_test.moc"
