#include "core/formats/files.h"
#include "core/formats/text_map.h"
#include "editor/features/playtest/walk_mode.h"
#include "tests/editor/user.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QListWidget>
#include <QStatusBar>

namespace mapwright::test {

class PlaytestTest : public QObject {
    Q_OBJECT

    static const Playthrough* walkOf(const User& user)
    {
        return user.canvas().findChild<WalkMode*>()->playthrough();
    }

    static QColor colourOn(const User& user, QPoint cell)
    {
        return user.canvas().viewport()->grab().toImage().pixelColor(user.onScreen(cell));
    }

    static QString statusOf(const User& user)
    {
        QString text;
        for (const auto* button : user.window().statusBar()->findChildren<QAbstractButton*>())
            text += button->text() + u'\n';
        return text;
    }

    static QByteArray puzzle()
    {
        return "###########/"
               "#r..@.R.1##/"
               "###########/"
               "#1.→.g.G.>#/"
               "###########";
    }

private slots:
    void followingTheDrawnRouteReachesTheExit()
    {
        User user(puzzle());
        QTRY_VERIFY(user.sees("Playable"));
        const Report report = *user.context().check.report();
        const Project before = user.project();
        const double zoom = user.canvas().zoom();
        user.press("F7");
        QVERIFY(walkOf(user));
        const QHash<QPoint, QStringList> keys{{{0, -1}, {"Up", "W"}},
                                              {{1, 0}, {"Right", "D"}},
                                              {{0, 1}, {"Down", "S"}},
                                              {{-1, 0}, {"Left", "A"}}};
        for (qsizetype index = 1; index < report.route.size(); ++index) {
            QVERIFY(!user.sees("You reached the exit"));
            if (!report.landings.contains(index))
                user.press(keys[report.route[index] - report.route[index - 1]][index % 2]);
        }
        QVERIFY(user.sees("You reached the exit"));
        QVERIFY(user.sees("Red key, Green key"));
        QCOMPARE(walkOf(user)->stepsToExit(), report.pathLength);
        QTRY_VERIFY(QLineF(user.canvas().visibleCells().center(), {9.5, 3.5}).length() < 0.1);

        user.press("Esc");
        QVERIFY(!walkOf(user));
        QCOMPARE(user.project(), before);
        QCOMPARE(user.workspace().previews().shownLevel(), user.level());
        QCOMPARE(user.undoSteps(), 0);
        QCOMPARE(user.context().tools.chosenId(), "terrain");
        QCOMPARE(user.canvas().zoom(), zoom);
    }

    void wallsDoorsAndArrowsStopTheWalk()
    {
        User user(puzzle());
        user.press("F7 Up Right Right Right");
        QCOMPARE(walkOf(user)->body().topLeft(), QPoint(5, 1));
        user.press("Esc");
        user.moveTo({4, 3});
        user.press("Shift+F7 Left");
        QCOMPARE(walkOf(user)->body().topLeft(), QPoint(4, 3));
        user.holdKey(Qt::Key_Right);
        QTRY_COMPARE(walkOf(user)->body().topLeft(), QPoint(9, 3));
        user.releaseKey(Qt::Key_Right);
        user.choose("tool.fill");
        QVERIFY(!walkOf(user));
    }

    void fogHidesWhatHasNotBeenSeen()
    {
        User user(puzzle());
        user.press("F7");
        QVERIFY(colourOn(user, {4, 3}) != voidColour);
        user.press("F");
        QCOMPARE(colourOn(user, {4, 3}), voidColour);
        QVERIFY(colourOn(user, {3, 1}) != voidColour);
    }

    void aFixIsPreviewedAndThenOneUndoStep()
    {
        User user("$#@#>");
        QTRY_VERIFY(statusOf(user).contains("Not playable"));
        user.clickRow("problems/Problems", "Exit cannot");
        user.clickButton("problems/Fix");
        QTRY_VERIFY(user.sees("Open one cell."));
        QCOMPARE(rowsOf(user.workspace().previews().shownLevel()), "$#@.>");
        QCOMPARE(user.rows(), "$#@#>");
        user.press("Esc");
        QCOMPARE(user.workspace().previews().shownLevel(), user.level());

        user.clickButton("problems/Fix all");
        QTRY_VERIFY(user.sees("2 cells opened"));
        user.clickButton("Apply");
        QCOMPARE(user.rows(), "$.@.>");
        QCOMPARE(user.undoSteps(), 1);
        QTRY_VERIFY(user.sees("Playable"));
    }

    void aFixIsNotHiddenByItsPlate()
    {
        User user("@#>");
        QTRY_VERIFY(statusOf(user).contains("Not playable"));
        Canvas& canvas = user.canvas();
        const QPoint shift = QPoint(canvas.width() - 40, 30) - user.onScreen({1, 0});
        canvas.lookAtPixel(canvas.visiblePixels().center() - QPointF(shift) / canvas.zoom());
        user.press("Ctrl+F7");
        QTRY_VERIFY(user.sees("Open one cell."));
        QCOMPARE(canvas.childAt(user.onScreen({1, 0})), canvas.viewport());
    }

    void aFixAsksBeforeItTouchesPaint()
    {
        User user("@.>");
        user.click({1, 0});
        QTRY_VERIFY(statusOf(user).contains("Not playable"));
        user.press("Ctrl+F7");
        QTRY_VERIFY(user.sees("A fix would have to change your edits"));
        user.press("Return");
        QCOMPARE(user.rows(), "@#>");
        user.clickButton("Allow changes to paint and locks");
        QTRY_VERIFY(user.sees("This changes your paint"));
        user.press("Return");
        QCOMPARE(user.rows(), "@.>");
    }

    void aProblemCanBeMarkedAsIntendedAndUnmarked()
    {
        User user("@>#.");
        QTRY_VERIFY(statusOf(user).contains("Not playable"));
        user.clickRow("problems/Problems", "A single cell");
        user.clickButton("problems/Intended");
        QTRY_VERIFY(user.sees("Playable"));
        user.clickRow("problems/Problems", "Intended: A single cell");
        user.clickButton("problems/Intended");
        QTRY_VERIFY(statusOf(user).contains("Not playable"));
        QCOMPARE(user.undoSteps(), 2);
    }

    void consequencesAreListedUnderTheirCause()
    {
        User user("@#$M>");
        QTRY_VERIFY(user.sees("The level cannot be finished."));
        QVERIFY(statusOf(user).contains("Not playable (1 error)"));
        QCOMPARE(user.control<QListWidget>("problems/Problems").count(), 4);
        user.clickRow("problems/Problems", "An area of 3 cells");
        user.clickButton("problems/Fix");
        QTRY_VERIFY(user.sees("Open one cell."));
        user.press("Return");
        QTRY_VERIFY(user.sees("Playable"));
    }

    void theGoalDecidesWhetherAnExitIsNeeded()
    {
        User user("@..");
        QTRY_VERIFY(statusOf(user).contains("Not playable"));
        user.inDialog("play.movement", [&] {
            user.pick("Goal", "All floor connected");
            user.clickButton("OK");
        });
        QTRY_VERIFY(user.sees("Connected. Nothing is cut off."));
        user.press("Ctrl+Z");
        QTRY_VERIFY(statusOf(user).contains("Not playable"));
    }

    void anotherLevelThatFailsIsListedAndOpens()
    {
        User user("@.>");
        Project project = user.project();
        Level broken = readTextLevel(project.legend, "@#>", "Cellar");
        project.addLevel(broken);
        saveProject(project, user.file("two.mapwright"));
        user.open(user.file("two.mapwright"));
        QTRY_COMPARE(user.control<QListWidget>("problems/Problems").count(), 1);
        user.clickRow("problems/Problems", "In \"Cellar\"");
        QTRY_COMPARE(user.level().name, "Cellar");
    }

    void theMovementRulesChangeTheVerdictAndTheWalk()
    {
        User user("@#/#>");
        QTRY_VERIFY(statusOf(user).contains("Not playable"));
        user.inDialog("play.movement", [&] {
            user.pick("Neighbours", "Eight, with diagonals");
            user.clickButton("Cut corners");
            user.enter("Floor", "3");
            user.clickButton("OK");
        });
        QCOMPARE(user.level().rules.movement, (Movement{true, true, 1, 1, {{"floor", 3}}}));
        QTRY_VERIFY(user.sees("Playable"));
        user.press("F7 C");
        QVERIFY(user.sees("You reached the exit"));
    }

    void eachOverlayDrawsAndHasALegend()
    {
        User user("...#...#/r@.R..>#/...#..../########");
        QTRY_VERIFY(user.sees("Playable"));
        user.press("C");
        const QImage plain = user.canvas().viewport()->grab().toImage();
        const QList<std::pair<QString, QString>> legends{
            {"4", "Region 1: 20 cells"},  {"5", "Steps from the start"},     {"6", "1. Red key"},
            {"7", "4 cells would split"}, {"8", "1 cell with only one way"}, {"9", "2 rooms"}};
        for (const auto& [key, text] : legends) {
            user.press(key);
            QTRY_VERIFY2(user.sees(text), qPrintable(text));
            QVERIFY(user.canvas().viewport()->grab().toImage() != plain);
        }
        user.press("9");
        QVERIFY(!user.sees("2 rooms"));
        QCOMPARE(user.canvas().viewport()->grab().toImage(), plain);
    }
};

MAPWRIGHT_SUITE(PlaytestTest)

} // namespace mapwright::test

#include "playtest_test.moc"
