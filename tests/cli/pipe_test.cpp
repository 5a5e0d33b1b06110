#include "core/formats/files.h"
#include "tests/cli/workspace.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class PipeTest : public QObject {
    Q_OBJECT

private slots:
    void aPipeGetsTheBytesOfTheFile_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("format");
        for (const char* format : {"txt", "png", "tmx", "tmj", "ldtk", "world", "mapwright"})
            QTest::newRow(format) << "export hall.txt" << format;
        QTest::newRow("generate") << "generate cave --size 20x15"
                                  << "txt";
        QTest::newRow("paint") << "paint hall.txt sketch.txt --at 1,1"
                               << "txt";
        QTest::newRow("repair") << "repair hall.txt"
                                << "tmx";
    }

    void aPipeGetsTheBytesOfTheFile()
    {
        QFETCH(const QString, command);
        QFETCH(const QString, format);
        const Workspace here;
        here.write("hall.txt", "#####\n#@#>#\n#####\n");
        here.write("sketch.txt", "?.\n");
        const Outcome direct = here.cli(command + " -o a/hall." + format);
        VERIFY_DONE(direct);
        const Outcome piped = here.cli(command + " -o - --folder b --format " + format);
        VERIFY_DONE(piped);
        QCOMPARE(piped.output, here.read("a/hall." + format));
        QVERIFY(piped.messages.contains(QString::fromUtf8(direct.output)));

        QStringList others = contentsOf(here.path("a"));
        QVERIFY(others.removeOne("hall." + format));
        QCOMPARE(contentsOf(here.path("b")), others);
        for (const QString& name : std::as_const(others))
            QCOMPARE(here.read("b/" + name), here.read("a/" + name));
    }

    void withNoFolderNothingIsWrittenAndReferencesAreNamed()
    {
        const Workspace here;
        const Outcome map = here.cli("generate cave --size 20x15 -o - --format .TMJ");
        VERIFY_DONE(map);
        QCOMPARE(map.json()["width"].toInt(), 20);
        VERIFY_CONTAINS(map.messages,
                        "are not written (mapwright-blank-64x64.png, mapwright-cave-tiles.png)");
        QCOMPARE(here.contents(), QStringList());

        VERIFY_DONE(here.cli("generate cave --size 20x15 -o cave.tmx"));
        const QByteArray before = here.read("cave.tmx");
        const Outcome own = here.cli("repair cave.tmx -o - --format tmx");
        VERIFY_CONTAINS(own.messages, "relative to the current folder");
        QVERIFY(own.output.startsWith("<?xml"));
        QCOMPARE(here.read("cave.tmx"), before);
        QCOMPARE(here.cli("export cave.tmx -o - --format png").messages, QString());
    }

    void whatCannotWorkIsRefused_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* arguments, const char* message) {
            QTest::newRow(arguments) << arguments << message;
        };
        row("export a.txt -o -", "name the format with --format");
        row("export a.txt -o - --format csv", "--format must be");
        row("export a.txt -o - --format tscn --folder b", "cannot go into a pipe");
        row("export a.txt -o b.tmx --format tmj", "are for -o -");
        row("export a.txt -o - --format world", "further files (a.tm");
        row("export a.txt -o - --format tmx --tilesets external", "further files");
        row("export a.txt -o - --format tmx --level all", "holds one level");
        row("export a.txt -o - --format tmx --folder a.txt", "is not a folder");
        row("generate cave -o - --format txt --seeds 1..2", "not --seeds");
    }

    void whatCannotWorkIsRefused()
    {
        QFETCH(const QString, arguments);
        QFETCH(const QString, message);
        const Workspace here;
        here.write("a.txt", "@.>\n");
        const Outcome outcome = here.cli(arguments);
        VERIFY_CONTAINS(outcome.messages, message);
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.output, QByteArray());
        QCOMPARE(here.contents(), QStringList{"a.txt"});
    }

    void aFailedWriteExitsWith2AndLeavesNoFile_data()
    {
        QTest::addColumn<QString>("target");
        QTest::newRow("full disk") << "> /dev/full";
        // The map is larger than a pipe's buffer, so the write cannot end before the reader does.
        QTest::newRow("closed pipe") << "| true";
    }

    void aFailedWriteExitsWith2AndLeavesNoFile()
    {
        QFETCH(const QString, target);
        if (!QFileInfo::exists("/dev/full"))
            QSKIP("This needs Linux.");
        const Workspace here;
        here.write("a.txt", QByteArray(300, '.').append('\n').repeated(200));
        here.write("run.sh", "set -o pipefail\n\"" MAPWRIGHT_CLI
                             "\" export a.txt -o - --format tmx --folder game " +
                                 target.toUtf8());
        const Outcome outcome = here.run("bash", "run.sh");
        VERIFY_CONTAINS(outcome.messages, "standard output cannot be written");
        QCOMPARE(outcome.status, 2);
        QCOMPARE(here.contents(), (QStringList{"a.txt", "run.sh"}));
    }

    void theCommandOfAProjectIsKeptAndNeverRun()
    {
        const Workspace here;
        Project project = standardProject();
        project.addLevel(levelOf("@.>"));
        project.levels.first().exportSettings = {.path = here.path("a.txt"),
                                                 .command = "touch ran"};
        saveProject(project, here.path("a.mapwright"));
        VERIFY_DONE(here.cli("export a.mapwright -o a.txt"));
        VERIFY_CONTAINS(here.cli("export a.mapwright -o - --format mapwright").output, "touch ran");
        QCOMPARE(here.contents(), (QStringList{"a.mapwright", "a.txt"}));
    }
};

MAPWRIGHT_SUITE(PipeTest)

} // namespace mapwright::test

#include "pipe_test.moc"
