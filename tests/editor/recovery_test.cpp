#include "tests/core/file_size_limit.h"
#include "tests/editor/user.h"
#include "tests/support/suite.h"

#include <QProcess>

namespace mapwright::test {

namespace {

int recoveryCopies()
{
    return int(QDir(Autosave::folder()).entryList({"*.mapwright"}).size());
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

private slots:

    void workOutlivesAKill_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("untitled") << "";
        QTest::newRow("saved before") << "game.mapwright";
    }

    void workOutlivesAKill()
    {
        QFETCH(QString, name);
        const QTemporaryDir folder;
        const QString path = name.isEmpty() ? name : folder.filePath(name);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TMPDIR", folder.path());
        environment.insert("DOOMED_DATA_HOME", environment.value("XDG_DATA_HOME"));
        environment.insert("DOOMED_FILE", path);
        QProcess editor;
        editor.setProcessEnvironment(environment);
        editor.start(QCoreApplication::applicationFilePath(), {"doomed_editor"});
        QTRY_COMPARE_WITH_TIMEOUT(recoveryCopies(), 1, 60'000);
        QVERIFY(!User(GeneratorRegistry()).sees("unsaved work"));

        editor.kill();
        QVERIFY(editor.waitForFinished());
        QCOMPARE(editor.exitStatus(), QProcess::CrashExit);
        // Not answering the offer keeps it for the next start.
        QVERIFY(User(GeneratorRegistry()).sees("unsaved work"));

        User user{GeneratorRegistry()};
        QVERIFY(!User(GeneratorRegistry()).sees("unsaved work"));
        user.clickButton("Recover");
        QCOMPARE(user.rows(), ".##.");
        QCOMPARE(user.context().document.path(), path);
        QVERIFY(user.window().isWindowModified());
        QCOMPARE(recoveryCopies(), 1);

        user.saveAs(folder.filePath("recovered.mapwright"));
        QTRY_COMPARE(recoveryCopies(), 0);
    }

    void aFailureIsShownUntilACopyIsKept()
    {
        User user("..");
        {
            const FileSizeLimit limit(100);
            user.click({0, 0});
            QTRY_VERIFY_WITH_TIMEOUT(user.sees("could not be kept"), 30'000);
        }
        user.click({1, 0});
        QTRY_VERIFY_WITH_TIMEOUT(!user.sees("could not be kept"), 30'000);
    }

    void closingInGoodOrderLeavesNothing()
    {
        {
            User user("..");
            user.click({0, 0});
            QTRY_COMPARE_WITH_TIMEOUT(recoveryCopies(), 1, 30'000);
            user.inDialog("file.quit", user.replying("Save the changes", QMessageBox::Discard));
        }
        QCOMPARE(contentsOf(Autosave::folder()), QStringList());
    }
};

MAPWRIGHT_SUITE(RecoveryTest)

} // namespace mapwright::test

#include "recovery_test.moc"
