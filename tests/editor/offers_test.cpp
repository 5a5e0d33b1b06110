#include "core/formats/files.h"
#include "tests/editor/team_user.h"
#include "tests/support/suite.h"

#include <QDockWidget>
#include <QListWidget>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QToolButton>

namespace mapwright::test {

/// The window shows what the open level can use, and keeps out of the way of the work.
class OffersTest : public QObject {
    Q_OBJECT

    static bool offers(const User& user, const QString& command)
    {
        return user.window().findChild<QAction*>(command)->isVisible();
    }

    static bool hasPanel(const User& user, const QString& id)
    {
        return !user.window().findChild<QDockWidget*>(id)->isHidden();
    }

    static User::Action exportingTo(User& user, const QString& name)
    {
        return [&user, name] {
            user.enter("File", user.file(name));
            user.clickButton("Export");
        };
    }

private slots:
    void theWelcomeScreenHasOnlyMenusThatWork()
    {
        const User user{GeneratorRegistry()};
        QStringList menus;
        for (const QAction* title : user.window().menuBar()->actions()) {
            if (title->isVisible())
                menus << plainName(title->text());
        }
        QCOMPARE(menus, QStringList({"File", "Edit", "View", "Generate", "Help"}));
    }

    void commandsAndPanelsFollowTheLevel()
    {
        User user("@.>");
        for (const QString id : {"generate.newSeed", "play.footholds", "prefab.rename",
                                 "world.start", "level.delete", "template.detach"})
            QVERIFY2(!offers(user, id), qPrintable(id));
        QVERIFY(!hasPanel(user, "levels") && !hasPanel(user, "templates"));
        user.choose("level.duplicate");
        QVERIFY(offers(user, "world.start") && offers(user, "level.delete"));
        QVERIFY(hasPanel(user, "levels"));
        user.press("Ctrl+Z");
        QVERIFY(!offers(user, "world.start") && !hasPanel(user, "levels"));
        user.choose("panel.templates");
        QVERIFY(hasPanel(user, "templates"));
    }

    void aTiledMapHasNoToolsForTerrainLayers()
    {
        TeamUser user;
        for (const QString id : {"tool.repeat", "tool.revert", "view.masks", "rules.show"})
            QVERIFY2(!offers(user, id), qPrintable(id));
        QVERIFY(offers(user, "tool.terrain") && hasPanel(user, "templates"));
        QVERIFY(!hasPanel(user, "theme"));

        // What was hidden for this map is not remembered as closed, and what was closed stays so.
        user.window().findChild<QDockWidget*>("templates")->close();
        QVERIFY(user.window().close());
        User nextDay("..");
        QVERIFY(hasPanel(nextDay, "theme"));
        nextDay.open(user.map.path());
        QVERIFY(!hasPanel(nextDay, "templates"));
    }

    void aMapWithWangSetsCanBeClosed()
    {
        TeamUser user;
        user.press("Ctrl+N");
        QVERIFY(user.sees("Try a sample"));
        user.startWith("Blank level");
        user.clickButton("palette/Wall");
        user.click({0, 0});
        QCOMPARE(user.cellsOf('#'), QRegion(0, 0, 1, 1));
    }

    void theProblemsPanelGrowsForALongList()
    {
        User user("@>...............");
        const auto* panel = user.window().findChild<QDockWidget*>("problems");
        const int height = panel->height();
        for (int x = 2; x < 16; x += 2)
            user.click({x, 0});
        QTRY_VERIFY(panel->height() > height + 80);
    }

    void aToolThatGoesIsReplaced()
    {
        User user("...");
        user.press("U");
        QCOMPARE(user.context().tools.chosenId(), "repeat");
        user.workspace().edit("Only tiles", [](Level& level) {
            level.layers = {level.makeLayer(Layer::Kind::Tile, "tiles")};
        });
        QTRY_COMPARE(user.context().tools.chosenId(), "stamp");
    }

    void aLongNameInThePaletteGetsAWholeRow()
    {
        User user("#.");
        user.workspace().editProject("Rename", [](Project& project) {
            project.legend.terrains[1].name = "Dungeon entrance";
        });
        const auto& button = user.control<QToolButton>("palette/Dungeon entrance");
        QTRY_VERIFY(button.width() >= button.sizeHint().width());
    }

    void anExportIsNoEdit()
    {
        User user("#####/#@#>#/#####");
        user.saveAs(user.file("a.mapwright"));
        QTRY_VERIFY(user.sees("cannot be finished"));
        user.clickButton("problems/Fix");
        QTRY_VERIFY(user.sees("opened"));
        user.inDialog("file.export", exportingTo(user, "a.tmx"));
        QVERIFY(!user.window().isWindowModified());
        QCOMPARE(user.undoSteps(), 0);

        user.clickButton("Apply");
        QCOMPARE(user.rows(), "#####/#@.>#/#####");
        QCOMPARE(user.level().exportSettings.path, user.file("a.tmx"));
        user.press("Ctrl+Z");
        QCOMPARE(user.rows(), "#####/#@#>#/#####");
        user.inDialog("file.new", user.replying("Only the export settings", QMessageBox::Save));
        QCOMPARE(openProject(user.file("a.mapwright")).levels.first().exportSettings.path,
                 user.file("a.tmx"));
    }

    void theExportDialogIsAsTallAsItsRows()
    {
        User user("#.");
        user.inDialog("file.export", [&] {
            const QWidget& dialog = *QApplication::activeModalWidget();
            const int folded = dialog.height();
            user.clickButton("More settings");
            QTRY_VERIFY(dialog.height() > 2 * folded);
            const int unfolded = dialog.height();
            user.pick("Format", "Text map");
            QTRY_VERIFY(dialog.height() < unfolded - 150);
            user.press("F1");
            QTRY_VERIFY(dialog.findChild<QWidget*>("manual"));
            user.clickButton("Cancel");
        });
    }

    void theOutputPanelIsEmptyInTheNextProject()
    {
        User user("#.");
        user.inDialog("file.exportAndRun", [&] {
            user.enter("File", user.file("a.txt"));
            user.enter("Command", "cat {file}");
            user.clickButton("Export and run");
        });
        const auto& output = user.control<QPlainTextEdit>("output/Output");
        QTRY_VERIFY(output.toPlainText().endsWith("#.\n") && !offers(user, "file.stopCommand"));
        user.open(user.file("map.txt"));
        QCOMPARE(output.toPlainText(), "");
    }
};

MAPWRIGHT_SUITE(OffersTest)

} // namespace mapwright::test

#include "offers_test.moc"
