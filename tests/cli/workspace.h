#pragma once

#include "tests/core/fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

/// Fails the test, showing the program's messages, unless it exits with 0.
#define VERIFY_DONE(run)                                                                           \
    do {                                                                                           \
        const Outcome ended = (run);                                                               \
        QVERIFY2(ended.status == 0, qPrintable(ended.messages));                                   \
    } while (false)

namespace mapwright::test {

struct Outcome {
    /// -1 if the program did not start, crashed or hung.
    int status = -1;
    QByteArray output;
    QString messages;

    QJsonDocument json() const { return QJsonDocument::fromJson(output); }
};

/// A temporary folder, and programs run in it.
class Workspace {
public:
    QDir folder() const { return m_folder.path(); }
    QString path(const QString& name) const { return m_folder.filePath(name); }
    QStringList contents() const { return contentsOf(m_folder.path()); }
    QByteArray read(const QString& name) const { return readFile(path(name)); }
    void write(const QString& name, const QByteArray& bytes) const { writeFile(path(name), bytes); }

    /// `arguments` are split at spaces, except within double quotes. Tiled's programs are started
    /// through the command in MAPWRIGHT_TILED_LAUNCHER, if that is set, to try another version.
    Outcome
    run(const QString& program, const QString& arguments,
        const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment()) const
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.setProcessEnvironment(environment);
        QStringList words = QStringList(program) + QProcess::splitCommand(arguments);
        if (program == "tiled" || program == "tmxrasterizer")
            words =
                QProcess::splitCommand(qEnvironmentVariable("MAPWRIGHT_TILED_LAUNCHER")) + words;
        process.start(words.first(), words.mid(1));
        constexpr int patienceMs = 120'000;
        if (!process.waitForFinished(patienceMs) || process.exitStatus() != QProcess::NormalExit)
            return {.messages = program + ": " + process.errorString()};
        return {process.exitCode(), process.readAllStandardOutput(),
                QString::fromUtf8(process.readAllStandardError())};
    }

    /// Runs mapwright-cli with no display of any kind. It also takes plugins from `plugins` here.
    Outcome cli(const QString& arguments) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(variable);
        environment.insert("MAPWRIGHT_PLUGIN_PATH", path("plugins"));
        return run(MAPWRIGHT_CLI, arguments, environment);
    }

private:
    QTemporaryDir m_folder;
};

} // namespace mapwright::test
