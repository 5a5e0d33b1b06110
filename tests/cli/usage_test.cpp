#include "tests/cli/workspace.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class UsageTest : public QObject {
    Q_OBJECT

private slots:
    void helpCoversEveryCommand()
    {
        const Workspace here;
        const Outcome overview = here.cli("--help");
        VERIFY_DONE(overview);
        for (const QString command : {"generators", "generate", "paint", "export", "check"}) {
            VERIFY_CONTAINS(overview.output, "  " + command + u' ');
            const Outcome help = here.cli(command + " --help");
            VERIFY_DONE(help);
            VERIFY_CONTAINS(help.output, "[options] " + command);
        }
        VERIFY_CONTAINS(here.cli("generate -h").output, "--frames");
        VERIFY_CONTAINS(here.cli("--version").output,
                        QRegularExpression("^mapwright-cli \\d+\\.\\d+\\.\\d+\n$"));
    }

    void aWrongCallSaysWhyAndWritesNothing_data()
    {
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* call, const QString& cause) {
            QTest::newRow(call) << cause;
        };
        row(" ", "Name a command");
        row("fly", "no command \"fly\"");
        row("check", "IN is missing");
        row("export map.txt extra", "\"extra\" is one argument too many");
        row("check map.txt --fast", "fast");
        row("check gone.txt", "gone.txt: cannot be read");
        row("check bad.mapwright --json", "bad.mapwright: line 2");
        row("check map.txt --level attic", "no level \"attic\"; it has \"map\"");
        row("generate cave", "-o OUT");
        row("generate cave -o new/a.gif", "new/a.gif: the name must end in");
        row("generate moon -o a.txt", "no generator \"moon\"; installed are bsp, cave");
        row("generate cave, -o a.txt", "no generator \"\"");
        row("generate map.txt -o a.txt", "no recipe");
        row("generate bad.mapwright -o a.txt", "bad.mapwright: line 2");
        row("generate cave --size 0x0 -o a.txt", "from 1 to 8192, not \"0x0\"");
        row("generate cave --size 8193x1 -o a.txt", "--size must be");
        row("generate cave --size 30 -o a.txt", "--size must be");
        row("generate cave --seed -1 -o a.txt", "--seed must be");
        row("generate cave --seed 18446744073709551616 -o a.txt", "--seed must be");
        row("generate cave --set fill -o a.txt", "KEY=VALUE");
        row("generate cave --set depth=3 -o a.txt", "no parameter \"depth\"; there are fill");
        row("generate cave --set fill=101 -o a.txt", "from 0 to 100, not \"101\"");
        row("generate cave --set fill=nan -o a.txt", "fill must be");
        row("generate cave --set island.fill=1 -o a.txt", "no step \"island\"");
        row("generate cave,cave --set fill=1 -o a.txt", "cave.fill, cave2.fill");
        row("generate cave --frames map.txt/frames -o a.txt", "map.txt/frames: cannot be written");
        row("generate cave --frames new/frames -o map.txt/a.txt", "a.txt: cannot be written");
        row("paint map.txt bad.mapwright -o a.txt", "bad.mapwright: line 1, column 1");
        row("paint map.txt map.txt --at 1,0 -o a.txt", "outside the level");
        row("paint map.txt map.txt --at 1 -o a.txt", "--at must be");
        row("export map.txt --encoding lzma -o a.tmx", "one of csv, base64, zlib, gzip, zstd");
        row("export map.txt --scale 0 -o a.png", "--scale must be");
        row("export map.txt --scale nan -o a.png", "--scale must be");
    }

    void aWrongCallSaysWhyAndWritesNothing()
    {
        QFETCH(QString, cause);
        const Workspace here;
        here.write("map.txt", "@.>\n");
        here.write("bad.mapwright", "{\n\"formatVersion\": ");
        const Outcome outcome = here.cli(QTest::currentDataTag());
        VERIFY_CONTAINS(outcome.messages, cause);
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.output, "");
        QCOMPARE(here.contents(), (QStringList{"bad.mapwright", "map.txt"}));
    }

    void aFullDiskLeavesTheOldFileWhole()
    {
        const Workspace here;
        here.write("a.mapwright", "old");
        here.write("limited.sh", "ulimit -f 1 && exec \"$1\" generate cave -o a.mapwright");
        const Outcome outcome = here.run("sh", "limited.sh \"" MAPWRIGHT_CLI "\"");
        VERIFY_CONTAINS(outcome.messages, "a.mapwright: cannot be written: File too large");
        QCOMPARE(outcome.status, 2);
        QCOMPARE(here.read("a.mapwright"), "old");
    }
};

MAPWRIGHT_SUITE(UsageTest)

} // namespace mapwright::test

#include "usage_test.moc"
