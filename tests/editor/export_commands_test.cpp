#include "tests/core/fixtures.h"
#include "tests/editor/user.h"
#include "tests/editor/world_user.h"
#include "tests/support/suite.h"

#include <QListWidget>

namespace mapwright::test {

class ExportCommandsTest : public QObject {
    Q_OBJECT

    static User::Action exportingTo(User& user, const QString& name)
    {
        return [&user, name] {
            user.enter("File", user.file(name));
            user.clickButton("Export");
        };
    }

    static User::Action exportingAll(User& user)
    {
        return [&user] {
            user.enter("Folder", user.file("all"));
            user.pick("Format", "Text map");
            user.clickButton("Export");
        };
    }

private slots:
    void asksBeforeReplacingWhatHasChanged_data()
    {
        QTest::addColumn<QString>("changed");
        QTest::newRow("map") << "a.tmx";
        QTest::newRow("art beside the map") << "mapwright-cave-tiles.png";
    }

    void asksBeforeReplacingWhatHasChanged()
    {
        QFETCH(QString, changed);
        User user("#..");
        user.inDialog("file.export", exportingTo(user, "a.tmx"));
        const QByteArray exported = readFile(user.file(changed));
        writeFile(user.file(changed), "my work");
        user.inDialog("file.export",
                      user.replying(changed + " has been changed", QMessageBox::Cancel));
        QCOMPARE(readFile(user.file(changed)), "my work");
        user.inDialog("file.export", user.replying(changed, QMessageBox::Yes));
        QCOMPARE(readFile(user.file(changed)), exported);
    }

    void aLinkFollowsItsTargetAndASceneItsRenamedLevel()
    {
        WorldUser user({"@..", "...>"}, {.places = {{1, {}}, {2, {{0, 640}}}},
                                         .links = {{{.level = 2, .cell = QPoint(0, 0)},
                                                    {.level = 1, .cell = QPoint(1, 0)}}}});
        const auto exportAll = [&] {
            user.inDialog("file.exportAll", [&] {
                user.pick("Format", "Godot scene (TSCN)");
                user.enter("Folder", user.file("all"));
                user.clickButton("Export");
            });
            QTRY_VERIFY(!user.project().levels[1].exportSettings.path.isEmpty());
        };
        exportAll();
        const QString other = user.file("all/mapwright/b.generated.tscn");
        VERIFY_CONTAINS(readFile(other), "landing = Vector2(24, 8)");
        user.workspace().editProject("Move", [](Project& project) {
            project.world.links[0].to.cell = QPoint(2, 0);
            project.levels[0].name = "tomb";
        });
        user.press("Ctrl+E");
        QTRY_VERIFY(readFile(other).contains("landing = Vector2(40, 8)"));

        QFile::remove(other);
        exportAll();
        QTRY_VERIFY(QFile::exists(other));
        QCOMPARE(QDir(user.file("all")).entryList(QDir::Files), QStringList({"a.tscn", "b.tscn"}));
    }

    void theDialogLeavesOutTheLayersThatAreNotTicked()
    {
        User user("#..");
        user.inDialog("file.export", [&] {
            user.pick("Engine", "LÖVE (STI)");
            user.clickButton("More settings");
            const auto findWalls = [] {
                for (auto* list : QApplication::activeModalWidget()->findChildren<QListWidget*>()) {
                    if (list->isVisible() && !list->findItems("walls", Qt::MatchExactly).isEmpty())
                        return list;
                }
                return static_cast<QListWidget*>(nullptr);
            };
            QTRY_VERIFY(findWalls());
            QListWidget* list = findWalls();
            list->setCurrentItem(list->findItems("walls", Qt::MatchExactly).first());
            QTest::keyClick(list, Qt::Key_Space);
            user.enter("Extrude tiles by", "2");
            exportingTo(user, "a.lua")();
        });
        const QByteArray map = readFile(user.file("a.lua"));
        QVERIFY(map.contains("name = \"collision\"") && map.contains("margin = 2"));
        QVERIFY(!map.contains("name = \"walls\",\n      x"));
        QCOMPARE(user.level().exportSettings.omittedLayers, QStringList("walls"));
    }

    void aRepeatedExportLeavesTheProjectSaved()
    {
        User user("#..");
        user.inDialog("file.export", exportingTo(user, "a.tmx"));
        user.click({1, 0});
        user.saveAs(user.file("a.mapwright"));
        user.press("Ctrl+E");
        user.inDialog("file.exportAs", exportingTo(user, "a.tmx"));
        QVERIFY(!user.window().isWindowModified());
    }

    void levelsThatSwapNamesKeepTheirOwnFiles()
    {
        User user("...");
        user.choose("level.duplicate");
        user.click({0, 0});
        user.saveAs(user.file("a.mapwright"));
        user.inDialog("file.exportAll", exportingAll(user));
        user.workspace().editProject("Swap", [](Project& project) {
            std::swap(project.levels[0].name, project.levels[1].name);
        });
        user.inDialogs([&] { user.choose("file.exportAll"); },
                       {exportingAll(user), user.replying("which was called", QMessageBox::Yes)});
        user.click({1, 0});
        user.press("Ctrl+E");
        QCOMPARE(readFile(user.file("all/map.txt")), "##.\n");
        QCOMPARE(readFile(user.file("all/map 2.txt")), "...\n");
    }

    void exportRepeatsAnExportOfAllLevels()
    {
        User user("...");
        user.inDialog("file.export", exportingTo(user, "a.txt"));
        user.inDialog("file.exportAll", exportingAll(user));
        user.click({0, 0});
        user.press("Ctrl+E");
        QCOMPARE(readFile(user.file("all/map.txt")), "#..\n");
        QCOMPARE(readFile(user.file("a.txt")), "...\n");

        user.inDialog("file.exportAs", exportingTo(user, "b.txt"));
        QVERIFY(QFile::remove(user.file("all/map.txt")));
        user.inDialog("file.exportAll", [&] { user.clickButton("Export"); });
        QVERIFY(QFile::exists(user.file("all/map.txt")));
    }

    void anOpenedWorldSharesItsRulesAndIsExportedBesideItsMaps()
    {
        User user;
        const auto mapLeadingTo = [](const QByteArray& other) -> QByteArray {
            return "<map orientation='orthogonal' width='2' height='1' tilewidth='16' "
                   "tileheight='16'>"
                   "<layer id='1' name='collision' width='2' height='1'><data "
                   "encoding='csv'>0,0</data></layer>"
                   "<objectgroup id='2'><object id='1' width='16' "
                   "height='16'><properties><property name='to' value='" +
                   other + "'/></properties></object></objectgroup></map>";
        };
        writeFile(user.file("town.tmx"), mapLeadingTo("inn.tmx"));
        writeFile(user.file("inn.tmx"), mapLeadingTo("town.tmx"));
        writeFile(
            user.file("a.world"),
            QByteArray("{'maps': [{'fileName': 'town.tmx'}, {'fileName': 'inn.tmx', 'y': 99}]}")
                .replace('\'', '"'));
        user.open(user.file("a.world"));
        QTRY_VERIFY(user.sees("leads to the map that it names"));
        user.clickButton("Use these rules");
        QCOMPARE(user.project().levels.last().rules.conventions.warps.level, "to");

        user.inDialog("file.exportAll", [&] {
            user.pick("Format", "Tiled world, with a TMX for each level");
            user.clickButton("Export");
        });
        QVERIFY(readFile(user.file("export/town.world")).contains("inn.tmx"));
        QVERIFY(readFile(user.file("export/inn.tmx")).contains("level=to"));
        QCOMPARE(readFile(user.file("inn.tmx")), mapLeadingTo("town.tmx"));
    }

    void enterReplacesNothing()
    {
        User user("...");
        writeFile(user.file("a.txt"), "my work");
        user.inDialogs([&] { user.choose("file.export"); },
                       {exportingTo(user, "a.txt"), [&] { user.press("Return"); }});
        QCOMPARE(readFile(user.file("a.txt")), "my work");
    }

    void aFailedExportKeepsItsSettings()
    {
        User user("#..");
        writeFile(user.file("plain"), "no folder");
        user.inDialogs([&] { user.press("Ctrl+E"); },
                       {[&] {
                            user.pick("Engine", "Godot (YATI)");
                            exportingTo(user, "plain/a.tmx")();
                        },
                        user.replying("The export failed", QMessageBox::Ok)});
        QCOMPARE(user.undoSteps(), 0);
        QVERIFY(QFile::remove(user.file("plain")));
        user.inDialog("file.export", [&] { user.clickButton("Export"); });
        QVERIFY(QFile::exists(user.file("plain/a.tmx")));
        QCOMPARE(user.level().exportSettings.preset, ExportSettings::Preset::Godot);
    }

    void anUnplayableLevelIsExportedWithAWarning()
    {
        User user("@#>");
        QTRY_VERIFY(user.context().check.report());
        user.inDialog("file.export", exportingTo(user, "a.tmx"));
        QTRY_VERIFY(user.sees("\": The level cannot be finished."));
        QVERIFY(QFile::exists(user.file("a.tmx")));
        user.clickButton("palette/Floor");
        user.click({1, 0});
        QTRY_VERIFY(user.context().check.report()->isOk());
        user.press("Ctrl+E");
        QTRY_VERIFY(!user.sees("Exported, with these warnings"));
    }
};

MAPWRIGHT_SUITE(ExportCommandsTest)

} // namespace mapwright::test

#include "export_commands_test.moc"
