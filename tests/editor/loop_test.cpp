#include "tests/editor/user.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class LoopTest : public QObject {
    Q_OBJECT

private slots:
    void keepsThePaintFromTheFirstClickToTheExport()
    {
        User user;
        user.startWith("Cave");
        const QByteArray generated = user.rows();
        QVERIFY(generated.contains('#') && generated.contains('.'));
        user.press("F5");
        user.waitForGenerator();
        QCOMPARE(user.rows(), generated);

        user.enter("generator/Walls", "46");
        user.waitForGenerator();
        const QByteArray tighter = user.rows();
        QVERIFY(tighter.count('#') > generated.count('#'));

        user.clickButton("palette/Water");
        user.drag({3, 3}, {12, 3});
        const QRegion lake(3, 3, 10, 1);
        QCOMPARE(user.cellsOf('~'), lake);
        user.press("Ctrl+Z");
        QCOMPARE(user.rows(), tighter);
        user.press("Ctrl+Shift+Z");
        QCOMPARE(user.cellsOf('~'), lake);

        const QByteArray painted = user.rows();
        user.enter("generator/Seed", "18446744073709551615");
        user.waitForGenerator();
        QVERIFY(user.rows() != painted);
        QCOMPARE(user.cellsOf('~'), lake);

        QVERIFY(user.window().isWindowModified());
        user.inDialogs([&] { user.press("Ctrl+S"); }, {user.givingFile(user.file("cave"))});
        QVERIFY(!user.window().isWindowModified());

        User withoutPlugins{GeneratorRegistry()};
        withoutPlugins.inDialog("file.open",
                                withoutPlugins.givingFile(user.file("cave.mapwright")));
        QVERIFY(withoutPlugins.project() == user.project());
        QVERIFY(withoutPlugins.sees("not installed"));
        withoutPlugins.inDialog("file.export", [&] {
            withoutPlugins.enter("File", user.file("out/cave.tmx"));
            withoutPlugins.clickButton("Export");
        });
        QVERIFY(readFile(user.file("out/cave.tmx")).contains("<map"));
    }

    void newSeedRerollsAsOneStep()
    {
        User user;
        user.startWith("Cave");
        // Longer than any new seed, so that the new one must differ.
        user.enter("generator/Seed", "12345678901");
        user.waitForGenerator();
        const Project before = user.project();
        user.press("F6");
        user.waitForGenerator();
        QVERIFY(user.level().recipe.seed != before.levels[0].recipe.seed);
        user.press("Ctrl+Z");
        QVERIFY(user.project() == before);
    }

    void timelineKeysShowFramesAndChangeNothing()
    {
        User user;
        user.startWith("Cave");
        const Timeline& timeline = user.context().timeline;
        user.press("Home");
        QCOMPARE(timeline.position(), 0);
        QVERIFY(user.sees("Noise"));
        QVERIFY(rowsOf(user.workspace().previews().shownLevel()) != user.rows());
        user.press(". . ,");
        QCOMPARE(timeline.position(), 1);
        user.press("/");
        QTRY_VERIFY(timeline.position() > 1);
        user.press("End");
        QVERIFY(!timeline.isPlaying());
        QCOMPARE(timeline.position(), timeline.count());
        QCOMPARE(user.undoSteps(), 0);

        user.clickButton("palette/Water");
        user.press("Home");
        user.click({4, 4});
        QCOMPARE(rowsOf(user.workspace().previews().shownLevel()), user.rows());
        QCOMPARE(user.cellsOf('~'), QRegion(4, 4, 1, 1));
    }

    void timelineReplaysAReopenedLevel()
    {
        User user;
        user.startWith("Cave");
        const int frames = user.context().timeline.count();
        user.saveAs(user.file("cave.mapwright"));
        user.open(user.file("cave.mapwright"));
        user.press(",");
        QTRY_COMPARE(user.context().timeline.position(), frames - 1);
        QVERIFY(!user.window().isWindowModified());
    }

    void exportRepeatsWithoutAsking()
    {
        User user("...");
        user.inDialogs([&] { user.press("Ctrl+E"); }, {[&] {
                           user.enter("File", user.file("game/first.tmx"));
                           user.pick("Format", "Text map");
                           user.clickButton("Export");
                       }});
        QCOMPARE(readFile(user.file("game/first.txt")), "...\n");
        user.click({1, 0});
        user.press("Ctrl+E");
        QCOMPARE(readFile(user.file("game/first.txt")), ".#.\n");
    }

    void exportAsksBeforeReplacingAStranger()
    {
        User user("...");
        writeFile(user.file("notes.txt"), "mine");
        user.inDialogs([&] { user.press("Ctrl+E"); },
                       {[&] {
                            user.enter("File", user.file("notes.txt"));
                            user.clickButton("Export");
                        },
                        user.replying("notes.txt", QMessageBox::Cancel)});
        QCOMPARE(readFile(user.file("notes.txt")), "mine");
    }

    void exportsAllLevels()
    {
        User user("...");
        user.choose("level.duplicate");
        user.click({0, 0});
        user.inDialog("file.exportAll", [&] {
            user.enter("Folder", user.file("all"));
            user.pick("Format", "Text map");
            user.clickButton("Export");
        });
        QCOMPARE(contentsOf(user.file("all")), QStringList({"map 2.txt", "map.txt"}));
        QCOMPARE(readFile(user.file("all/map.txt")), "...\n");
        QCOMPARE(readFile(user.file("all/map 2.txt")), "#..\n");
    }
};

MAPWRIGHT_SUITE(LoopTest)

} // namespace mapwright::test

#include "loop_test.moc"
