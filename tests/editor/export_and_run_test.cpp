#include "core/formats/files.h"
#include "tests/editor/user.h"
#include "tests/support/suite.h"

#include <QPlainTextEdit>

namespace mapwright::test {

class ExportAndRunTest : public QObject {
    Q_OBJECT

    static void runTyped(User& user, const QString& command, const QString& file = "a b.txt")
    {
        user.inDialog("file.exportAndRun", [&] {
            user.enter("File", user.file(file));
            user.enter("Command", command);
            user.clickButton("Export and run");
        });
    }

    static QString outputOf(const User& user)
    {
        return user.control<QPlainTextEdit>("output/Output").toPlainText();
    }

    static void saveWithCommand(const User& user, const QString& name, const QString& command)
    {
        Project project = standardProject();
        project.addLevel(levelOf("@.>"));
        project.levels.first().exportSettings = {.path = user.file(name + ".txt"),
                                                 .command = command};
        saveProject(project, user.file(name));
    }

    static bool hasStarted(const User& user)
    {
        user.waitForFiles();
        return user.sees("The command");
    }

private slots:
    void aTypedCommandRunsAtOnceAndAgainAfterReopening()
    {
        User user("#..");
        runTyped(user, "cat {file}");
        QTRY_VERIFY(outputOf(user).endsWith("\n#..\n"));
        user.click({1, 0});
        user.saveAs(user.file("a.mapwright"));
        user.choose("file.new");
        user.open(user.file("a.mapwright"));
        user.press("F9");
        QTRY_VERIFY(outputOf(user).endsWith("\n##.\n"));
    }

    void aProjectsCommandIsShownBeforeItRuns()
    {
        User user;
        saveWithCommand(user, "a.mapwright", "echo one");
        user.open(user.file("a.mapwright"));
        user.press("Ctrl+E");
        user.inDialog("file.exportAndRun", user.replying("echo one", QMessageBox::Cancel));
        // Confirming the dialog is no consent, and neither is a small change to the command.
        for (const QString command : {"echo one", "echo one more"}) {
            user.inDialogs([&] { user.choose("file.exportAs"); },
                           {[&] {
                                user.enter("Command", command);
                                user.clickButton("Export and run");
                            },
                            user.replying(command, QMessageBox::Cancel)});
        }
        QVERIFY(!hasStarted(user));
        user.inDialog("file.exportAndRun", user.replying("echo one more", QMessageBox::Yes));
        QTRY_VERIFY(outputOf(user).endsWith("\none more\n"));
        user.press("F9");
        user.press("Ctrl+S");

        // This is how another program's change comes in.
        const auto change = [](Project project) {
            project.levels.first().exportSettings.command = "echo two";
            return project;
        };
        user.context().document.rebase(change(user.project()), change);
        user.inDialog("file.exportAndRun", user.replying("echo two", QMessageBox::Cancel));

        saveWithCommand(user, "b.mapwright", "echo one more");
        user.click({1, 0});
        user.inDialogs([&] { user.drop(user.file("b.mapwright")); },
                       {user.replying("", QMessageBox::Discard)});
        user.inDialog("file.exportAndRun", user.replying("echo one more", QMessageBox::Cancel));
    }

    void nothingRunsAfterAFailedOrRefusedExport()
    {
        User user("#..");
        writeFile(user.file("mine.txt"), "my work");
        const auto exportingTo = [&](const QString& file) {
            return [&user, file] {
                user.enter("File", user.file(file));
                user.enter("Command", "echo ran");
                user.clickButton("Export and run");
            };
        };
        user.inDialogs([&] { user.press("F9"); },
                       {exportingTo("mine.txt"), user.replying("Replace", QMessageBox::Cancel)});
        user.inDialogs([&] { user.press("F9"); },
                       {exportingTo("mine.txt/a.txt"), user.replying("failed", QMessageBox::Ok)});
        QVERIFY(!hasStarted(user));
        user.inDialogs([&] { user.press("F9"); },
                       {exportingTo("mine.txt"), user.replying("Replace", QMessageBox::Yes)});
        QTRY_VERIFY(outputOf(user).endsWith("\nran\n"));
    }

    void aGameRunsWhileTheUserEditsUntilItIsStopped()
    {
        User user("#..");
        runTyped(user, "sh -c \"cat \"\"\"$0\"\"\"; sleep 100\" {file}");
        QTRY_VERIFY(outputOf(user).endsWith("\n#..\n"));
        user.click({2, 0});
        user.press("F9");
        QTRY_VERIFY(outputOf(user).endsWith("\n#.#\n"));
        QVERIFY(user.sees("is running"));
        user.press("Shift+F9");
        QTRY_VERIFY(user.sees("was stopped"));
    }

    void failuresAreShown()
    {
        User failing("#..");
        runTyped(failing, "ls no-such-file");
        QTRY_VERIFY(failing.sees("failed with exit status"));
        VERIFY_CONTAINS(outputOf(failing), "No such file");
        failing.inDialog("file.exportAs", [&] {
            failing.enter("Command", "no-such-program");
            failing.clickButton("Export and run");
        });
        QTRY_VERIFY(failing.sees("There is no program"));
    }
};

MAPWRIGHT_SUITE(ExportAndRunTest)

} // namespace mapwright::test

#include "export_and_run_test.moc"
