#include "core/formats/files.h"
#include "editor/features/welcome/first_steps.h"
#include "tests/editor/art_user.h"
#include "tests/editor/team_user.h"
#include "tests/editor/world_user.h"
#include "tests/support/suite.h"

#include <QLineEdit>

namespace mapwright::test {

/// What a newcomer does first, with only the buttons that are on show.
class FirstJobsTest : public QObject {
    Q_OBJECT

    static bool hasVerdict(const User& user, const QString& text)
    {
        return QTest::qWaitFor([&] { return user.context().check.isUpToDate() && user.sees(text); },
                               30'000);
    }

    static void clickForDialog(User& user, const QString& button, const User::Action& answer)
    {
        user.inDialogs([&] { user.clickButton(button); }, {answer});
        user.waitForFiles();
    }

    static User::Action exportingTo(User& user, const QString& name)
    {
        return [&user, name] {
            user.enter("File", user.file(name));
            user.clickButton("Export");
        };
    }

private slots:
    void aDungeonInOwnArt()
    {
        User user;
        preferences::showsFirstSteps.set(true);
        user.startWith("Fortress");
        QVERIFY(user.sees("Choose something in the Palette"));
        user.clickButton("palette/Water");
        user.drag({30, 20}, {33, 20});

        QTRY_VERIFY(user.sees("What you have painted stays"));
        const QByteArray before = user.rows();
        user.clickButton("Try a new seed");
        user.waitForGenerator();
        QVERIFY(user.rows() != before);
        QCOMPARE(QRegion(30, 20, 4, 1) - user.cellsOf('~'), QRegion());
        user.clickButton("firstSteps/Next");

        user.inDialogs([&] { user.clickButton("Use my own art"); },
                       {user.givingFile(saveSheet(user, {4, 4})), [&] {
                            dragOverSheet(user, {1, 2, 1, 1});
                            giveBlock(user, "Floor", {3, 0, 1, 1});
                            user.clickButton("Use this art");
                        }});
        QTRY_VERIFY(user.sees("Export for Godot"));
        clickForDialog(user, "firstSteps/Export", exportingTo(user, "game/level.tmx"));
        const Project exported = openProject(user.file("game/level.tmx"));
        QCOMPARE(placeShownAt(exported, {0, 0}), QPoint(1, 2));
        QVERIFY(!user.sees("Export for Godot"));

        // The steps do not come back for the same kind of work.
        user.inDialog("file.new", user.replying("Save the changes", QMessageBox::Discard));
        user.startWith("Cave");
        QVERIFY(!user.sees("Choose something in the Palette"));
        user.choose("help.firstSteps");
        QVERIFY(user.sees("Choose something in the Palette"));
    }

    void aPlatformer()
    {
        User user;
        user.clickTab("Kind of game", "Side view");
        user.startWith("Hills");
        QVERIFY(user.canvas().zoom() >= 1);
        QVERIFY(user.canvas().visibleCells().contains(user.cellsOf('@').boundingRect().center()));
        QVERIFY(hasVerdict(user, "Playable"));
        clickForDialog(user, "problems/Jump and goal", [&] {
            user.enter("Jump height", "4");
            user.clickButton("OK");
        });

        user.clickButton("palette/Solid");
        user.drag({12, 0}, {12, 23});
        QVERIFY(hasVerdict(user, "cannot be finished"));
        user.clickButton("problems/Fix");
        QTRY_VERIFY_WITH_TIMEOUT(user.sees("would have to change your edits"), 30'000);
        user.clickButton("Allow changes to paint and locks");
        QTRY_VERIFY_WITH_TIMEOUT(user.sees("This changes your paint"), 30'000);
        user.clickButton("Apply");
        QVERIFY(hasVerdict(user, "Playable"));

        writeFile(user.file("project.godot"), "");
        clickForDialog(user, "fileBar/Export", [&] {
            user.pick("Engine", "Godot (YATI)");
            QTRY_VERIFY(user.sees("needs the add-on"));
            user.pick("Format", "Godot scene (TSCN)");
            exportingTo(user, "hills.tscn")();
        });
        VERIFY_CONTAINS(readFile(user.file("mapwright/hills.generated.tscn")), "TileMapLayer");
    }

    void aLinkedWorld()
    {
        WorldUser user{QByteArrayList()};
        preferences::showsFirstSteps.set(true);
        user.startWith("Caverns");
        const QPoint exit = user.cellsOf('>').boundingRect().topLeft();
        clickForDialog(user, "New level", [&] {
            user.clickButton("Fortress");
            user.clickButton("OK");
        });
        user.waitForGenerator();
        const QPoint start = user.cellsOf('@').boundingRect().topLeft();

        QVERIFY(user.sees("To link two"));
        user.clickButton("firstSteps/World view");
        user.dragInView(user.inView(1, exit), user.inView(2, start));
        QCOMPARE(user.world().links.size(), 1);
        QVERIFY(hasVerdict(user, "World playable"));

        // The first export of a world holds all of it.
        clickForDialog(user, "fileBar/Export", exportingTo(user, "game.world"));
        const Project exported = openProject(user.file("game.world"));
        QCOMPARE(exported.levels.size(), 2);
        QCOMPARE(exported.world.links.size(), 1);

        // It is repeated from any level.
        QVERIFY(QFile::remove(user.file("game.world")));
        user.clickTab("Open levels", user.level().id == 1 ? "Fortress" : "Caverns");
        user.press("Ctrl+E");
        QVERIFY(QFile::exists(user.file("game.world")));
    }

    void anEditToATeamsMap()
    {
        const TeamMap map;
        User user;
        preferences::showsFirstSteps.set(true);
        clickForDialog(user, "Open", user.givingFile(map.path()));
        QTRY_VERIFY(user.sees("Save changes only what you edited"));
        user.clickButton("palette/Rock");
        user.drag({5, 5}, {8, 5});

        QTRY_VERIFY(user.sees("Say which layers or tiles block"));
        clickForDialog(user, "firstSteps/Choose what blocks", [&] {
            user.clickRow("Every tile with these terrains", "Rock");
            user.clickButton("OK");
        });
        const QSize size = user.level().size;
        const auto blockedCells = [&] {
            const Report* report = user.context().check.report();
            return report ? qint64{size.width()} * size.height() - report->walkableCells : -1;
        };
        QTRY_COMPARE(blockedCells(), 6 * 3);
        // Tiles that the map did not have yet block too.
        user.drag({5, 5}, {5, 8});
        QTRY_COMPARE(blockedCells(), 6 * 3 + 3 * 3);

        user.press("Ctrl+S");
        QCOMPARE(map.open().levels.first().content<TileLayer>(1)->tiles.at({6, 5}).index(), 15);
        const QByteArray saved = readFile(map.path());
        QString target;
        clickForDialog(user, "fileBar/Export", [&] {
            target = user.control<QLineEdit>("File").text();
            user.pick("Engine", "Excalibur");
            user.clickButton("Export");
        });
        VERIFY_CONTAINS(readFile(target), "name=\"collision\"");
        QCOMPARE(readFile(map.path()), saved);
        QVERIFY(!user.window().isWindowModified());
    }
};

MAPWRIGHT_SUITE(FirstJobsTest)

} // namespace mapwright::test

#include "first_jobs_test.moc"
