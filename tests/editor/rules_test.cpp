#include "editor/features/rules/pattern_grid.h"
#include "tests/editor/art_user.h"
#include "tests/editor/colour_user.h"
#include "tests/support/suite.h"

#include <QDockWidget>
#include <QTreeWidget>

namespace mapwright::test {

class RulesTest : public QObject {
    Q_OBJECT

    static QByteArray yard()
    {
        return "........../"
               ".###...#../"
               ".###....../"
               "........../"
               "....,,..#./"
               "....##..,./"
               "..........";
    }

    /// The walls that have floor below them.
    static QRegion facesOf(const User& user)
    {
        return nextTo(user.cellsOf('#'), {0, 1}, user.cellsOf('.') + user.cellsOf('@'));
    }

    static void stamp(User& user, Loud tile, QPoint cell)
    {
        pickLoudTiles(user, placeOf(tile));
        user.click(cell);
    }

    /// Makes a rule that puts the tile on all faces, from the one at `face`.
    static void repeatOnFaces(User& user, Loud tile, QPoint face)
    {
        stamp(user, tile, face);
        user.press("U");
        user.drag(face, face + QPoint(0, 1));
    }

    static void clickPattern(User& user, QPoint cell)
    {
        auto& grid = user.control<PatternGrid>("rules/Pattern");
        user.holdOn(grid, grid.boxOf(cell).center());
        user.letGo();
    }

    static void pickForRule(User& user, const QRect& places)
    {
        pickLoudTiles(user, places, "rules");
    }

    static QTreeWidgetItem* chosenRow(const User& user)
    {
        return user.control<QTreeWidget>("rules/Rules").currentItem();
    }

    static void tickChosenRow(User& user)
    {
        auto& tree = user.control<QTreeWidget>("rules/Rules");
        const QRect row = tree.visualItemRect(tree.currentItem());
        user.holdOn(*tree.viewport(), {row.left() + 10, row.center().y()});
        user.letGo();
    }

    static void undo(User& user, const QString& keys = "Ctrl+Z")
    {
        user.canvas().setFocus();
        user.press(keys);
    }

private slots:
    void aClickOnAStampedTileRepeatsIt()
    {
        User user(yard());
        bringLoudTiles(user);
        stamp(user, Loud::Red, {2, 2});
        COMPARE_CELLS(cellsShowing(user, Loud::Red), QRect(2, 2, 1, 1));
        const Project before = user.project();
        user.press("U");
        user.click({2, 2});
        COMPARE_CELLS(cellsShowing(user, Loud::Red), facesOf(user));
        QVERIFY(!user.project().theme(user.level().theme)->isBuiltIn);

        user.press("Ctrl+Z");
        QVERIFY(user.project() == before);
        COMPARE_CELLS(cellsShowing(user, Loud::Red), QRect(2, 2, 1, 1));
        user.press("Ctrl+Shift+Z");
        // The rule has taken the example's place, so the tile goes with its wall.
        user.clickButton("palette/Floor");
        user.choose("tool.terrain");
        user.click({2, 2});
        QVERIFY(facesOf(user).contains(QPoint(2, 1)));
        COMPARE_CELLS(cellsShowing(user, Loud::Red), facesOf(user));
    }

    void theShortcutRepeatsTheTilesUnderThePointer()
    {
        User user(yard());
        bringLoudTiles(user);
        stamp(user, Loud::Red, {2, 2});
        user.moveTo({5, 0});
        user.press("Ctrl+R");
        QVERIFY(user.sees("First select tiles"));
        user.moveTo({2, 2});
        user.press("Ctrl+R");
        COMPARE_CELLS(cellsShowing(user, Loud::Red), facesOf(user));
    }

    void aDragOrASelectionSaysWhichSurroundingsCount_data()
    {
        QTest::addColumn<bool>("isSelected");
        QTest::newRow("rule tool") << false;
        QTest::newRow("selection") << true;
    }

    void aDragOrASelectionSaysWhichSurroundingsCount()
    {
        QFETCH(bool, isSelected);
        User user(yard());
        bringLoudTiles(user);
        stamp(user, Loud::Red, {2, 2});
        const Project before = user.project();
        user.press(isSelected ? "R" : "U");
        user.drag({2, 1}, {2, 3});
        if (isSelected)
            user.press("Ctrl+R");
        COMPARE_CELLS(cellsShowing(user, Loud::Red), QRect(1, 2, 3, 1));
        QVERIFY(user.workspace().selection().cells().isEmpty());
        user.press("Ctrl+Z");
        QVERIFY(user.project() == before);
    }

    void anExampleThatCannotBeARuleSaysWhy()
    {
        User user(yard());
        bringLoudTiles(user);
        stamp(user, Loud::Red, {2, 2});
        const Project before = user.project();
        user.press("U");
        user.drag({5, 0}, {6, 1});
        QVERIFY(user.sees("no hand-placed tile"));
        user.drag({0, 2}, {9, 2});
        QVERIFY(user.sees("at most 9×9"));
        user.hold({2, 2});
        user.moveTo({2, 3});
        user.press("Esc");
        user.letGo();
        QVERIFY(user.project() == before);
    }

    void aTileOnPlainFloorIsSprinkledAndTheChanceSaysHowThickly()
    {
        User user(QSize(16, 12));
        bringLoudTiles(user);
        stamp(user, Loud::Red, {5, 5});
        user.press("U");
        user.click({5, 5});
        const QRegion few = cellsShowing(user, Loud::Red);
        QVERIFY(few.contains(QPoint(5, 5)) && few.rectCount() > 3);

        user.press("Ctrl+Shift+R");
        user.enter("rules/Chance", "50");
        const QRegion half = cellsShowing(user, Loud::Red);
        QVERIFY((few - half).isEmpty());
        int count = 0;
        forEachCell(half, [&](QPoint) { ++count; });
        QVERIFY2(count > 70 && count < 122, qPrintable(QString::number(count)));
        user.enter("rules/Chance", "100");
        COMPARE_CELLS(cellsShowing(user, Loud::Red), user.level().bounds());
        user.enter("rules/Chance", "0");
        COMPARE_CELLS(cellsShowing(user, Loud::Red), QRect(5, 5, 1, 1));
        undo(user, "Ctrl+Z Ctrl+Z");
        COMPARE_CELLS(cellsShowing(user, Loud::Red), half);
        undo(user);
        COMPARE_CELLS(cellsShowing(user, Loud::Red), few);
    }

    void aCellOfThePatternRequiresThenForbidsThenAllows()
    {
        User user(yard());
        bringLoudTiles(user);
        repeatOnFaces(user, Loud::Red, {2, 2});
        user.press("Ctrl+Shift+R");
        const QRegion faces = facesOf(user);
        const QRegion leftEnds = regionOf({{1, 2}, {7, 1}, {4, 5}});
        user.pick("rules/Terrain", "Wall");
        clickPattern(user, {-1, 0});
        COMPARE_CELLS(cellsShowing(user, Loud::Red), faces - leftEnds);
        clickPattern(user, {-1, 0});
        COMPARE_CELLS(cellsShowing(user, Loud::Red), leftEnds);
        user.clickButton("rules/Mirror left to right");
        COMPARE_CELLS(cellsShowing(user, Loud::Red), faces - QRect(2, 2, 1, 1));
        clickPattern(user, {-1, 0});
        COMPARE_CELLS(cellsShowing(user, Loud::Red), faces);
        undo(user, "Ctrl+Z Ctrl+Z");
        COMPARE_CELLS(cellsShowing(user, Loud::Red), leftEnds);

        // A drag over the pattern is one step.
        auto& grid = user.control<PatternGrid>("rules/Pattern");
        user.holdOn(grid, grid.boxOf({0, -1}).center());
        user.moveOn(grid, grid.boxOf({1, -1}).center());
        user.letGo();
        COMPARE_CELLS(cellsShowing(user, Loud::Red), QRect(1, 2, 1, 1));
        undo(user);
        COMPARE_CELLS(cellsShowing(user, Loud::Red), leftEnds);
    }

    void aNewRuleShowsItsMatchesAndThenItsTiles()
    {
        User user(QSize(8, 6));
        bringLoudTiles(user);
        const Project before = user.project();
        const int steps = user.undoSteps();
        user.press("Ctrl+Shift+R");
        const QRgb plain = colourOnCanvas(user, {3, 3});
        user.clickButton("rules/New rule");
        QVERIFY(colourOnCanvas(user, {3, 3}) != plain);

        const QRect all = user.level().bounds();
        pickForRule(user, placeOf(Loud::Red));
        COMPARE_CELLS(cellsShowing(user, Loud::Red), all);
        pickForRule(user, placeOf(Loud::Blue));
        const QRegion blue = cellsShowing(user, Loud::Blue);
        QVERIFY(!blue.isEmpty() && !(QRegion(all) - blue).isEmpty());
        COMPARE_CELLS(cellsShowing(user, Loud::Red), QRegion(all) - blue);

        user.holdOn(*user.control<QAbstractItemView>("rules/Tiles of the rule").viewport(),
                    {20, 20});
        user.letGo();
        pickForRule(user, placeOf(Loud::Green));
        COMPARE_CELLS(cellsShowing(user, Loud::Green), QRegion(all) - blue);
        user.clickButton("rules/Remove this choice");
        COMPARE_CELLS(cellsShowing(user, Loud::Blue), all);

        QCOMPARE(user.undoSteps(), steps + 5);
        undo(user, "Ctrl+Z Ctrl+Z");
        COMPARE_CELLS(cellsShowing(user, Loud::Red), QRegion(all) - blue);
        undo(user, "Ctrl+Z Ctrl+Z Ctrl+Z");
        QVERIFY(user.project() == before);
        QCOMPARE(colourOnCanvas(user, {3, 3}), plain);
    }

    void aDraggedBlockOfTilesIsPlacedTogether()
    {
        User user("....../....../.~..~./......");
        bringLoudTiles(user);
        user.choose("rules.add");
        user.pick("rules/Terrain", "Water");
        clickPattern(user, {0, 0});
        pickForRule(user, {0, 0, 1, 2});
        COMPARE_CELLS(cellsShowing(user, Loud::Blue), user.cellsOf('~'));
        COMPARE_CELLS(cellsShowing(user, Loud::Red), user.cellsOf('~').translated(0, -1));
    }

    void aStrokeUnderRulesEqualsAFreshDraw()
    {
        User user(QSize(48, 40));
        bringLoudTiles(user);
        user.click({8, 8});
        // The tiles reach as far from the wall as a pattern can.
        stamp(user, Loud::Red, {8, 4});
        stamp(user, Loud::Green, {12, 12});
        user.press("U");
        user.drag({8, 4}, {12, 12});
        user.choose("rules.add");
        clickPattern(user, {2, -2});
        pickForRule(user, {0, 1, 2, 1});
        user.enter("rules/Chance", "30");
        user.enter("rules/Offset Y", "-21");
        user.enter("rules/Jitter to X", "19");
        user.window().findChild<QDockWidget*>("rules")->close();

        user.clickButton("palette/Wall");
        user.choose("tool.terrain");
        const QImage before = canvasPicture(user);
        QCOMPARE(before, user.freshPicture());
        const QList<QLine> strokes{{31, 16, 31, 16}, {15, 32, 33, 31}, {32, 17, 47, 0}};
        for (const QLine& stroke : strokes) {
            user.drag(stroke.p1(), stroke.p2());
            const QImage shown = canvasPicture(user);
            QVERIFY(shown != before);
            QCOMPARE(shown, user.freshPicture());
        }
        user.press("Ctrl+Z Ctrl+Z Ctrl+Z");
        QCOMPARE(canvasPicture(user), before);
    }

    void rulesRunWhileTheButtonIsHeld()
    {
        User user(yard());
        bringLoudTiles(user);
        repeatOnFaces(user, Loud::Red, {2, 2});
        user.clickButton("palette/Wall");
        user.choose("tool.terrain");
        user.hold({0, 4});
        user.moveTo({2, 4});
        QCOMPARE(QColor(colourOnCanvas(user, {0, 4})), colourOf(Loud::Red));
        user.letGo();
    }

    void aClickOnATileShowsItsRuleAndThenTheOneBelow()
    {
        User user(yard());
        bringLoudTiles(user);
        repeatOnFaces(user, Loud::Red, {2, 2});
        stamp(user, Loud::Green, {4, 5});
        user.press("U");
        user.drag({4, 4}, {4, 5});
        COMPARE_CELLS(cellsShowing(user, Loud::Green), QRect(4, 5, 2, 1));
        const int steps = user.undoSteps();
        const auto* panel = user.window().findChild<QDockWidget*>("rules");
        QVERIFY(!panel->isVisible());

        user.click({7, 1});
        QVERIFY(panel->isVisible());
        QCOMPARE(chosenRow(user)->text(0), "Wall, Floor below");
        user.clickRow("rules/Rules", "My rules");
        user.click({5, 5});
        QCOMPARE(chosenRow(user)->text(0), "Wall, Grass above");
        user.click({5, 5});
        QCOMPARE(chosenRow(user)->text(0), "Wall, Floor below");
        QCOMPARE(user.undoSteps(), steps);
    }

    void rulesAreMovedSwitchedOffAndDeleted()
    {
        User user(yard());
        bringLoudTiles(user);
        repeatOnFaces(user, Loud::Red, {2, 2});
        repeatOnFaces(user, Loud::Green, {2, 2});
        const Project before = user.project();
        user.press("Ctrl+Shift+R");
        COMPARE_CELLS(cellsShowing(user, Loud::Green), facesOf(user));
        tickChosenRow(user);
        COMPARE_CELLS(cellsShowing(user, Loud::Red), facesOf(user));
        tickChosenRow(user);
        user.clickButton("rules/Move rules down");
        COMPARE_CELLS(cellsShowing(user, Loud::Red), facesOf(user));
        user.clickRow("rules/Rules", "My rules");
        user.clickButton("rules/Delete rules");
        QVERIFY(cellsShowing(user, Loud::Red).isEmpty());
        QVERIFY(cellsShowing(user, Loud::Green).isEmpty());
        undo(user, "Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z");
        QVERIFY(user.project() == before);
        COMPARE_CELLS(cellsShowing(user, Loud::Green), facesOf(user));
    }

    void eachLevelHasItsOwnTickForAnOptionalGroup()
    {
        User user(yard());
        bringLoudTiles(user);
        repeatOnFaces(user, Loud::Red, {2, 2});
        user.choose("level.duplicate");
        user.press("Ctrl+Shift+R");
        user.clickRow("rules/Rules", "My rules");
        user.clickButton("rules/Optional");
        QCOMPARE(chosenRow(user)->text(0), "My rules (this level)");
        QVERIFY(cellsShowing(user, Loud::Red).isEmpty());
        tickChosenRow(user);
        COMPARE_CELLS(cellsShowing(user, Loud::Red), facesOf(user));

        user.clickTab("Open levels", "map");
        QVERIFY(cellsShowing(user, Loud::Red).isEmpty());
        QCOMPARE(chosenRow(user)->checkState(0), Qt::Unchecked);
        undo(user);
        QCOMPARE(user.level().name, "map 2");
        QVERIFY(cellsShowing(user, Loud::Red).isEmpty());
        undo(user, "Ctrl+Shift+Z");

        const Project saved = user.project();
        user.saveAs(user.file("a.mapwright"));
        user.open(user.file("a.mapwright"));
        QVERIFY(user.project() == saved);
    }

    void aPatternCanAskForAGroupOfTerrains()
    {
        User user(yard());
        bringLoudTiles(user);
        repeatOnFaces(user, Loud::Red, {2, 2});
        user.press("Ctrl+Shift+R");
        user.inDialog("rules.terrainGroups", [&] {
            user.clickButton("New group of terrains");
            user.enter("Name", "Ground");
            user.clickButton("Floor");
            user.clickButton("Grass");
            user.clickButton("Close");
        });
        user.pick("rules/Terrain", "Ground (group)");
        clickPattern(user, {0, 1});
        COMPARE_CELLS(cellsShowing(user, Loud::Red), facesOf(user) + QRect(8, 4, 1, 1));

        user.inDialog("rules.terrainGroups", [&] {
            user.clickRow("Groups of terrains", "Ground");
            const int steps = user.undoSteps();
            user.clickButton("Delete this group");
            QCOMPARE(user.undoSteps(), steps);
            user.enter("Name", "Lawn");
            user.clickButton("Floor");
            user.clickButton("Close");
        });
        COMPARE_CELLS(cellsShowing(user, Loud::Red), QRect(8, 4, 1, 1));
        undo(user, "Ctrl+Z Ctrl+Z Ctrl+Z");
        COMPARE_CELLS(cellsShowing(user, Loud::Red), facesOf(user));
    }

    void anOverrideBeatsARuleAndSurvivesAReroll()
    {
        User user;
        user.startWith("Cave");
        bringLoudTiles(user);
        const QRect face(facesOf(user).begin()->topLeft(), QSize(1, 1));
        repeatOnFaces(user, Loud::Red, face.topLeft());
        COMPARE_CELLS(cellsShowing(user, Loud::Red), facesOf(user));
        pickLoudTiles(user, placeOf(Loud::Green));
        user.clickButton("optionsBar/Override");
        user.click(face.topLeft());
        COMPARE_CELLS(cellsShowing(user, Loud::Green), face);

        const QRegion faces = facesOf(user);
        user.enter("generator/Seed", "77");
        user.waitForGenerator();
        QVERIFY(facesOf(user) != faces);
        COMPARE_CELLS(cellsShowing(user, Loud::Green), face);
        COMPARE_CELLS(cellsShowing(user, Loud::Red), facesOf(user) - face);
        undo(user, "Ctrl+Z Ctrl+Z");
        COMPARE_CELLS(cellsShowing(user, Loud::Red), faces);
    }

    void aMissingMaskTakesTheMirroredTileOfAnother()
    {
        User user("..../.##./....");
        // The tile at (1, 0) is white in its left half.
        QImage sheet = placeSheet({4, 4}, 16);
        QPainter(&sheet).fillRect(16, 0, 8, 16, Qt::white);
        QVERIFY(sheet.save(user.file("sheet.png")));
        dropAndAnswer(user, user.file("sheet.png"), [&] {
            giveBlock(user, "Wall", {1, 2, 1, 1});
            user.clickButton("Use this art");
        });
        user.choose("view.checks");
        const Project before = user.project();
        user.inDialogs([&] { user.clickButton("theme/Edit masks"); }, {[&] {
                           user.pick("Kind", "Edge: four sides");
                           user.clickRow("Masks", "2");
                           clickDialogTile(user, {1, 0});
                           user.clickRow("Masks", "4");
                           QVERIFY(user.sees("Mask 4 is missing"));
                           user.clickButton("Mirror left to right");
                           QVERIFY(user.sees("Mask 4 is drawn with flipped tiles."));
                           QVERIFY(user.sees("14 of 16 masks are missing"));
                           user.clickButton("OK");
                       }});
        const QImage picture = canvasPicture(user);
        QList<QRgb> halves;
        for (const double x : {1.25, 1.75, 2.25, 2.75})
            halves.append(picture.pixel(user.onScreen({x, 1.5})));
        const QRgb white = qRgb(255, 255, 255);
        QCOMPARE(halves, QList({colourOfPlace({1, 0}), white, white, colourOfPlace({1, 0})}));
        undo(user);
        QVERIFY(user.project() == before);
    }
};

MAPWRIGHT_SUITE(RulesTest)

} // namespace mapwright::test

#include "rules_test.moc"
