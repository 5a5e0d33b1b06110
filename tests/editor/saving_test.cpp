#include "core/formats/files.h"
#include "tests/editor/user.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class SavingTest : public QObject {
    Q_OBJECT

private slots:

    void anEditDuringASaveIsStillUnsaved()
    {
        User user("....");
        user.saveAs(user.file("a.mapwright"));
        user.click({0, 0});
        const Project saved = user.project();
        QVERIFY(user.window().files().save());
        user.workspace().edit("Rename", [](Level& level) { level.name = "later"; });
        user.waitForFiles();
        QVERIFY(user.window().isWindowModified());
        QVERIFY(openProject(user.file("a.mapwright")) == saved);
    }

    void changesAreNeverLostWithoutAQuestion()
    {
        User user("...");
        user.click({0, 0});
        for (const char* keys : {"Ctrl+N", "Ctrl+Q"}) {
            user.inDialogs([&] { user.press(keys); },
                           {user.replying("Save the changes", QMessageBox::Cancel)});
            QVERIFY(user.window().isVisible());
            QCOMPARE(user.rows(), "#..");
        }
        user.inDialogs([&] { user.drop(user.file("map.txt")); },
                       {user.replying("Save the changes", QMessageBox::Discard)});
        QTRY_COMPARE(user.rows(), "...");

        user.click({1, 0});
        user.inDialogs([&] { user.press("Ctrl+N"); },
                       {user.replying("Save the changes", QMessageBox::Save),
                        user.givingFile(user.file("kept.mapwright"))});
        QVERIFY(!user.workspace().hasLevel());
        QCOMPARE(rowsOf(openProject(user.file("kept.mapwright")).levels[0]), ".#.");
        QCOMPARE(readFile(user.file("map.txt")), "...");
    }

    void undoingToTheSavedStateClearsTheMark()
    {
        User user("...");
        user.saveAs(user.file("a.mapwright"));
        user.click({0, 0});
        QVERIFY(user.window().isWindowModified());
        user.press("Ctrl+Z");
        QVERIFY(!user.window().isWindowModified());
        QVERIFY(user.window().close());
    }

    void backupsRotate()
    {
        User user(".....");
        user.saveAs(user.file("a.mapwright"));
        for (int x = 0; x < 5; ++x) {
            user.click({x, 0});
            user.press("Ctrl+S Ctrl+S");
        }
        const auto saved = [&](const QString& name) {
            return rowsOf(openProject(user.file(name + ".mapwright")).levels[0]);
        };
        QCOMPARE(saved("a"), "#####");
        QCOMPARE(saved("a.backup1"), "####.");
        QCOMPARE(saved("a.backup3"), "##...");
        QCOMPARE(contentsOf(user.file("")).filter("backup").size(), 3);
    }

    void aFileChangedOnDiskOffersAReload()
    {
        User user("...");
        const QString path = user.file("a.mapwright");
        user.saveAs(path);
        Project theirs = user.project();
        theirs.levels[0].name = "theirs";
        user.click({0, 0});
        saveProject(theirs, path);
        QTRY_VERIFY(user.sees("has changed on disk"));
        user.inDialogs([&] { user.press("Ctrl+S"); },
                       {user.replying("Save over it", QMessageBox::Cancel)});

        user.clickButton("Reload");
        QVERIFY(user.project() == theirs);
        QVERIFY(!user.window().isWindowModified());
        user.press("Ctrl+Z");
        QCOMPARE(user.rows(), "#..");
    }

    void aFailedSaveSaysWhyAndKeepsTheDocument()
    {
        User user("...");
        QVERIFY(QDir().mkpath(user.file("folder")));
        user.saveAs(user.file("folder/a.mapwright"));
        user.click({0, 0});
        QVERIFY(QDir(user.file("folder")).removeRecursively());
        writeFile(user.file("folder"), "a plain file");

        user.inDialogs([&] { user.press("Ctrl+Q"); },
                       {user.replying("Save the changes", QMessageBox::Save),
                        user.replying(user.file("folder"), QMessageBox::Ok)});
        QVERIFY(user.window().isVisible() && user.window().isWindowModified());
        QCOMPARE(user.rows(), "#..");
    }

    void aDamagedFileLeavesTheOpenOneAlone()
    {
        User user("#..");
        writeFile(user.file("bad.mapwright"), "{\"format\": ");
        user.inDialogs([&] { user.press("Ctrl+O"); },
                       {user.givingFile(user.file("bad.mapwright")),
                        user.replying("bad.mapwright", QMessageBox::Ok)});
        QCOMPARE(user.rows(), "#..");
    }
};

MAPWRIGHT_SUITE(SavingTest)

} // namespace mapwright::test

#include "saving_test.moc"
