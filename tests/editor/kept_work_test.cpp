#include "core/formats/files.h"
#include "core/storage/file_lock.h"
#include "tests/editor/art_user.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QWindow>

namespace mapwright::test {

class KeptWorkTest : public QObject {
    Q_OBJECT

    static void addFieldToMonsters(User& user)
    {
        user.clickTab("Terrains and entity types", "Entity types");
        user.clickRow("Terrains and entity types", "Monster");
        user.inDialogs([&] { user.clickButton("Add property"); }, {[&] {
                           user.enter("Name", "says");
                           user.clickButton("OK");
                       }});
    }

private slots:
    void aSaveDoesNotReplaceWhatACommandWritesMeanwhile()
    {
        User user("...");
        const QString path = user.file("a.mapwright");
        user.saveAs(path);
        Project theirs = user.project();
        theirs.levels[0].name = "theirs";
        user.click({0, 0});

        auto command = std::make_unique<FileLock>(path);
        QVERIFY(command->acquire({}));
        QVERIFY(user.window().files().save());
        saveProject(theirs, path);
        user.inDialogs(
            [&] {
                command.reset();
                user.window().files().jobs().finish();
            },
            {user.replying("has just changed", QMessageBox::Ok)});
        QVERIFY(openProject(path) == theirs);
        QVERIFY(user.window().isWindowModified());
        user.inDialogs([&] { user.press("Ctrl+S"); },
                       {user.replying("Save over it", QMessageBox::Save)});
        QCOMPARE(rowsOf(openProject(path).levels[0]), "#..");
    }

    void aReloadWarnsOfKeysThatSavingWouldDrop()
    {
        User user("...");
        const QString path = user.file("a.mapwright");
        user.saveAs(path);
        writeFile(path, "{\"opacity\": 1," + readFile(path).sliced(1));
        QTRY_VERIFY(user.sees("has changed on disk"));
        user.clickButton("Reload");
        QTRY_VERIFY(user.sees("opacity: this key is not known here"));
    }

    void valuesFollowARenamedFieldInOneUndoStep()
    {
        User user("M..");
        user.inDialog("edit.legend", [&] {
            addFieldToMonsters(user);
            user.clickButton("Close");
        });
        user.press("V");
        user.click({0, 0});
        user.enter("inspector/says", "boo");
        const Project before = user.project();
        user.inDialog("edit.legend", [&] {
            user.clickTab("Terrains and entity types", "Entity types");
            user.clickRow("Terrains and entity types", "Monster");
            user.inDialogs([&] { user.pickFromMenu("More", "Change name or type"); }, {[&] {
                               user.enter("Name", "shouts");
                               user.clickButton("OK");
                           }});
            user.clickButton("Close");
        });
        QCOMPARE(user.project().legend.propertiesOf(user.selectedObject()),
                 Properties({{"shouts", Property::Type::String, "boo"}}));
        user.press("Ctrl+Z");
        QVERIFY(user.project() == before);
    }

    void escapeAndCloseAskBeforeMasksAreDiscarded()
    {
        User user("#..");
        const auto editMasks = [&](const User::Action& work) {
            user.inDialogs([&] { user.clickButton("theme/Edit masks"); }, {work});
        };
        bringWallTile(user);
        editMasks([&] { user.press("Esc"); });
        editMasks([&] {
            QWindow* window = QApplication::activeModalWidget()->windowHandle();
            user.clickButton("Clear all masks");
            user.inDialogs([&] { user.press("Esc"); },
                           {user.replying("Discard what", QMessageBox::Cancel)});
            user.inDialogs([&] { window->close(); },
                           {user.replying("Discard what", QMessageBox::Cancel)});
            QVERIFY(user.sees(" missing."));
            user.inDialogs([&] { user.press("Esc"); },
                           {user.replying("Discard what", QMessageBox::Discard)});
        });
        QCOMPARE(user.undoSteps(), 1);
    }
};

MAPWRIGHT_SUITE(KeptWorkTest)

} // namespace mapwright::test

#include "kept_work_test.moc"
