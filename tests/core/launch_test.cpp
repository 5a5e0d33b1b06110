#include "core/launch/command_consent.h"
#include "core/launch/program_runner.h"
#include "tests/core/fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace mapwright::test {

class LaunchTest : public QObject {
    Q_OBJECT

    /// A runner that notes what it is told.
    struct Watched {
        QString output;
        QList<ProgramRunner::Ending> endings;
        ProgramRunner runner{{[](const Launch&) {}, [this](const QString& text) { output += text; },
                              [this](const ProgramRunner::Ending& ending) { endings << ending; }}};
    };

    Launch launchOf(const QString& command, const QString& levelName = "Cave") const
    {
        Level level{.name = levelName};
        level.recipe.seed = 7;
        return launchFor({.path = m_folder.filePath("my maps/a b.tmx"), .command = command}, level,
                         m_folder.filePath("game.mapwright"));
    }

    Launch scriptOf(const QByteArray& lines, const QString& arguments = {},
                    const QString& levelName = "Cave") const
    {
        writeFile(m_folder.filePath("run.sh"), "#!/bin/sh\n" + lines + '\n');
        QFile::setPermissions(m_folder.filePath("run.sh"),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        return launchOf("./run.sh " + arguments, levelName);
    }

    /// Returns true unless the process is gone, or has ended and only waits to be collected.
    static bool isAlive(const QString& processId)
    {
        QFile status("/proc/" + processId + "/stat");
        return status.open(QIODevice::ReadOnly) && !status.readAll().contains(") Z");
    }

    QTemporaryDir m_folder;

private slots:
    void aPlaceholderStaysOneArgumentAndStaysText()
    {
        const QString name = "a \"b\" $(touch x); `c` {file} 동굴 %1 \\";
        Watched watched;
        watched.runner.start(scriptOf("printf '[%s]' \"$@\"; pwd -P >&2",
                                      "{level} --map={file} \"{name} {seed}\" {folder} {other}",
                                      name));
        QTRY_COMPARE(watched.endings.size(), 1);
        QVERIFY(!watched.endings.first().isFailure);
        QCOMPARE(watched.output, "[" + name + "][--map=" + m_folder.filePath("my maps/a b.tmx") +
                                     "][a b 7][" + m_folder.filePath("my maps") + "][{other}]" +
                                     QDir(m_folder.path()).canonicalPath() + "\n");
    }

    void whatCannotWorkIsRefused_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("level");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* command, const char* message, const char* level = "Cave") {
            QTest::addRow("%s with %s", command, level) << command << level << message;
        };
        row(" ", "Enter the command");
        row("echo \"a", "not closed");
        row("make && echo", "starts one program");
        row("echo > log", "starts one program");
        row("echo \"a && b\" \"\"\"", "");
        row("echo a\nb", "line break");
        row("echo \u202e", "invisible");
        row("{level} a", "is the program to start");
        row("no-such-program", "There is no program \"no-such-program\"");
        row("sh -c \"echo {level}\"", "");
        row("sh -c \"echo {level}\"", "{level} stands for", "a;b");
        row("env bash -lc \"echo {level}\"", "could run as code", "$(b)");
        row("sh -c \"echo $0\" {level}", "", "a;b");
        row("sh -c -e -- \"echo {level}\"", "could run as code", "a;b");
        row("env python3 -c \"print('{level}')\"", "could run as code", "');b");
        row("{folder}/run.sh", "is the program to start");
        row("run.sh", "write ./run.sh");
        row("echo {level}", "for an option", "--delete");
        row("echo {level}", "", "-1");
    }

    void whatCannotWorkIsRefused()
    {
        QFETCH(const QString, command);
        QFETCH(const QString, level);
        QFETCH(const QString, message);
        const QString refusal = errorOf([&] { launchOf(command, level); });
        QCOMPARE(refusal.isEmpty(), message.isEmpty());
        VERIFY_CONTAINS(refusal, message);
    }

    void aBatchFileGetsQuotedArguments()
    {
        QVERIFY(isBatchFile("C:/a/RUN.Bat") && isBatchFile("npm.cmd. ") && !isBatchFile("bat.exe"));
        QCOMPARE(batchArguments({"run.bat", {"a&b", "--fast", "x=1 2"}}),
                 "/d /v:off /s /c \"\"run.bat\" \"a&b\" --fast \"x=1 2\"\"");
        for (const QString text : {"%PATH%", "a\"&b", "a\nb"})
            VERIFY_CONTAINS(errorOf([&] { batchArguments({"run.bat", {text}}); }), "batch file");
    }

    void aFailureIsNamed()
    {
        Watched watched;
        watched.runner.start(scriptOf("printf '\\033[31mbad\\033[0m\\r\\n' >&2; exit 3"));
        QTRY_COMPARE(watched.endings.size(), 1);
        QCOMPARE(watched.output, "bad\n");
        VERIFY_CONTAINS(watched.endings.last().message, "exit status 3");
        watched.runner.start({m_folder.filePath("gone"), {}, m_folder.path()});
        QTRY_COMPARE(watched.endings.size(), 2);
        VERIFY_CONTAINS(watched.endings.last().message, "could not be started");
        QVERIFY(watched.endings.first().isFailure && watched.endings.last().isFailure);
    }

    void ofAFloodTheEndIsShown()
    {
        Watched watched;
        watched.runner.start(launchOf("seq 1000000"));
        QTRY_COMPARE_WITH_TIMEOUT(watched.endings.size(), 1, 60'000);
        QVERIFY(watched.output.endsWith("\n999999\n1000000\n"));
        QVERIFY(watched.output.count(u'\n') < 1'000'000);
    }

    void aRestartEndsTheGameThatAScriptHasStarted_data()
    {
        QTest::addColumn<QByteArray>("first");
        QTest::newRow("willing") << QByteArray();
        QTest::newRow("stubborn") << QByteArray("trap '' TERM; ");
    }

    void aRestartEndsTheGameThatAScriptHasStarted()
    {
        QFETCH(const QByteArray, first);
        Watched watched;
        watched.runner.start(scriptOf(first + "sleep 100 & echo $!; wait"));
        QTRY_VERIFY(watched.output.endsWith(u'\n'));
        const QString game = std::exchange(watched.output, {}).trimmed();
        QVERIFY(watched.runner.isRunning() && isAlive(game));
        watched.runner.start(launchOf("echo again"));
        QTRY_COMPARE_WITH_TIMEOUT(watched.endings.size(), 2, 60'000);
        QVERIFY(!watched.endings.first().isFailure);
        QCOMPARE(watched.output, "again\n");
        QTRY_VERIFY(!isAlive(game));
    }

    void consentIsForOneFileAndOneCommand()
    {
        const QString path = m_folder.filePath("a.mapwright");
        const QString other = m_folder.filePath("b.mapwright");
        CommandConsent unsaved;
        unsaved.allow({}, "love .");
        QVERIFY(unsaved.allows({}, "love ."));
        QVERIFY(!CommandConsent().allows({}, "love .") && !CommandConsent().allows(path, "love ."));
        unsaved.carryOverTo(path);
        const CommandConsent later;
        QVERIFY(later.allows(path, "love ."));
        QVERIFY(!later.allows(path, "love ..") && !later.allows(other, "love ."));
    }
};

MAPWRIGHT_SUITE(LaunchTest)

} // namespace mapwright::test

#include "launch_test.moc"
