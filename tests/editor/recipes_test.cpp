#include "tests/editor/user.h"
#include "tests/support/suite.h"

#include <QMenu>
#include <QToolButton>
#include <QTreeWidget>

namespace mapwright::test {

namespace {

/// Chooses from a menu that is filled when it opens.
void pickFromRecipeMenu(User& user, const QString& button, const QString& text)
{
    QMenu* menu = user.control<QToolButton>("generator/" + button).menu();
    menu->popup({});
    menu->close();
    user.pickFromMenu("generator/" + button, text);
    user.waitForGenerator();
}

QStringList stepIdsOf(const User& user)
{
    QStringList ids;
    for (const Step& step : user.level().recipe.steps)
        ids.append(step.id);
    return ids;
}

void selectBlock(User& user, const QRect& cells)
{
    user.choose("tool.select");
    user.drag(cells.topLeft(), cells.bottomRight());
    QCOMPARE(user.workspace().selection().cells(), cells);
}

void rerollBy(User& user, const QString& keys)
{
    user.canvas().setFocus();
    user.press(keys);
    user.waitForGenerator();
}

} // namespace

class RecipesTest : public QObject {
    Q_OBJECT

private slots:
    void aLockedBossRoomOutlastsTenRerolls()
    {
        User user;
        user.startWith("Caverns");
        const QRect room(10, 8, 9, 7);
        user.choose("tool.shapes");
        user.clickButton("palette/Wall");
        user.drag(room.topLeft(), room.bottomRight());
        user.clickButton("palette/Floor");
        user.drag({11, 9}, {17, 13});
        user.clickButton("palette/All terrains and entities");
        user.clickButton("palette/Door");
        user.click({18, 11});
        user.clickButton("palette/Monster");
        const QPoint boss(14, 11);
        user.click(boss);
        selectBlock(user, room);
        user.press("Shift+L Esc");
        QCOMPARE(user.level().locks.usedBounds(), room);

        const auto roomRows = [&] {
            QByteArrayList rows = user.rows().split('/').mid(room.top(), room.height());
            for (QByteArray& row : rows)
                row = row.mid(room.left(), room.width());
            return rows;
        };
        const QByteArrayList painted = roomRows();
        QCOMPARE(painted[3].mid(4, 1) + painted[3].right(1), "M+");
        for (int seed = 101; seed <= 110; ++seed) {
            const QByteArray before = user.rows();
            user.enter("generator/Seed", QString::number(seed));
            user.waitForGenerator();
            QVERIFY(user.rows() != before);
            QCOMPARE(roomRows(), painted);
            const Report report = checkLevel(user.project().legend, user.level());
            QVERIFY2(report.isOk(), qPrintable(headlineOf(report) + u'\n' + user.rows()));
            QCOMPARE(report.regions.at(boss),
                     report.regions.at(user.cellsOf('@').begin()->topLeft()));
        }
    }

    void theLockBrushLocksAndUnlocks()
    {
        User user;
        user.startWith("Cave");
        user.press("L");
        user.drag({3, 3}, {12, 3});
        QCOMPARE(user.level().locks.usedBounds(), QRect(3, 3, 10, 1));
        user.drag({8, 3}, {12, 3}, {}, Qt::RightButton);
        QCOMPARE(user.level().locks.usedBounds(), QRect(3, 3, 5, 1));
        QCOMPARE(user.undoSteps(), 2);
        user.choose("locks.clear");
        QVERIFY(user.level().locks.usedBounds().isEmpty());
    }

    void stepsAreAddedMovedSwitchedAndRemoved()
    {
        User user;
        user.startWith("Cave");
        const QByteArray plain = user.rows();
        pickFromRecipeMenu(user, "Add step", "Start and exit");
        QVERIFY(user.rows().contains('>'));
        selectBlock(user, {2, 2, 14, 14});
        pickFromRecipeMenu(user, "Add step", "Island");
        QCOMPARE(stepIdsOf(user), (QStringList{"cave", "island", "endpoints"}));
        QVERIFY(!user.cellsOf(',').isEmpty());
        QVERIFY((user.cellsOf(',') - QRect(2, 2, 14, 14)).isEmpty());

        const QRegion grass = user.cellsOf(',');
        const QRegion walls = user.cellsOf('#');
        user.clickButton("generator/Reseed this step alone");
        user.waitForGenerator();
        QVERIFY(user.cellsOf(',') != grass);
        QCOMPARE(user.cellsOf('#'), walls);

        user.clickRow("generator/Steps", "Cave", 1);
        QCOMPARE(rowsOf(user.workspace().previews().shownLevel()), plain);
        user.clickRow("generator/Steps", "Cave", 1);
        QCOMPARE(rowsOf(user.workspace().previews().shownLevel()), user.rows());

        user.clickRow("generator/Steps", "Island");
        user.press("Ctrl+Up");
        user.waitForGenerator();
        QCOMPARE(stepIdsOf(user), (QStringList{"island", "cave", "endpoints"}));
        QVERIFY(user.cellsOf(',').isEmpty());
        user.press("Del");
        user.waitForGenerator();

        auto& list = user.control<QTreeWidget>("generator/Steps");
        user.holdOn(*list.viewport(), {10, list.visualItemRect(list.topLevelItem(1)).center().y()});
        user.letGo();
        user.waitForGenerator();
        QCOMPARE(user.rows(), plain);
        QCOMPARE(user.undoSteps(), 6);
    }

    void aRerollKeepsToTheSelectionEvenAfterNewLocks()
    {
        User user;
        user.startWith("Cave");
        selectBlock(user, {20, 20, 5, 5});
        user.press("Shift+L");
        const QRegion walls = user.cellsOf('#');
        const QRect area(2, 2, 16, 16);
        selectBlock(user, area);
        rerollBy(user, "Shift+F6");
        QVERIFY(user.cellsOf('#') != walls);
        QCOMPARE(user.cellsOf('#') - area, walls - area);
        user.press("Ctrl+Z Ctrl+Z");
        QCOMPARE(user.cellsOf('#'), walls);

        rerollBy(user, "Shift+F6");
        const QByteArray rerolled = user.rows();
        rerollBy(user, "F5");
        QCOMPARE(user.rows(), rerolled);
        rerollBy(user, "F6");
        QVERIFY(user.rows() != rerolled);
        QTRY_VERIFY(user.sees("is set aside (1 rerolled selection)"));
        user.clickButton(
            QString("Back to seed %1").arg(user.level().recipe.retouches.first().levelSeed));
        user.waitForGenerator();
        QCOMPARE(user.rows(), rerolled);
        QTRY_VERIFY(!user.sees("is set aside"));
        rerollBy(user, "F6");
        user.clickButton("Discard it");
        QVERIFY(user.level().recipe.retouches.isEmpty());
    }

    void anEditedEntityThatTheRecipeNoLongerMakesIsKept()
    {
        User user;
        user.startWith("Island");
        const QPoint monster = user.cellsOf('M').begin()->topLeft();
        user.press("N");
        user.drag(monster, {0, 0});
        user.enter("generator/Monsters", "0");
        user.waitForGenerator();
        QCOMPARE(user.cellsOf('M'), QRegion(0, 0, 1, 1));
    }

    void aSavedPresetGivesTheSameLevelElsewhere()
    {
        User user;
        user.startWith("Cave");
        user.enter("generator/Walls", "47");
        user.waitForGenerator();
        user.inDialog("preset.save", user.givingFile(user.file("tight")));

        User other;
        other.drop(user.file("tight.mwpreset"));
        QTRY_VERIFY(other.workspace().hasLevel());
        other.waitForGenerator();
        QCOMPARE(other.rows(), user.rows());
        QCOMPARE(other.undoSteps(), 1);
    }

    void anExampleIsTakenFromTheSelection()
    {
        User user;
        user.startWith("Blank level");
        pickFromRecipeMenu(user, "Add step", installedGenerators().require("wfc").info.name);
        const QRect block(9, 7, 18, 16);
        const QRegion floor = user.cellsOf('.') & block.adjusted(2, 2, 0, 0);
        user.clickButton("palette/Monster");
        user.click(floor.begin()->topLeft());
        QByteArrayList rows = user.rows().split('/').mid(block.top(), block.height());
        for (QByteArray& row : rows)
            row = row.mid(block.left(), block.width());
        QVERIFY(rows.join().contains('M'));
        rows[0].replace(0, 2, "??");
        user.workspace().selection().selectCells(QRegion(block) -
                                                 QRect(block.topLeft(), QSize(2, 1)));

        const auto& parameters = installedGenerators().require("wfc").info.parameters;
        pickFromRecipeMenu(user, findBy(parameters, &Parameter::key, QString("example"))->label,
                           "From the selection");
        QCOMPARE(user.level().recipe.steps[0].parameters["example"].toByteArray(), rows.join('\n'));
        QVERIFY(user.cellsOf(' ').isEmpty());
    }
};

MAPWRIGHT_SUITE(RecipesTest)

} // namespace mapwright::test

#include "recipes_test.moc"
