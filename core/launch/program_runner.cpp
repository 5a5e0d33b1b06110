#include "core/launch/program_runner.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QDir>
#include <QRegularExpression>

#ifndef Q_OS_WIN
#include <csignal>
#include <unistd.h>
#endif

namespace mapwright {

namespace {

constexpr std::chrono::milliseconds timeToEnd(2000);
constexpr std::chrono::milliseconds timeBetweenOutputs(100);
constexpr qsizetype maxUnsentCharacters = 50'000;
constexpr qsizetype maxUnsentLines = 1000;

#ifdef Q_OS_WIN
QString systemProgram(const QString& name)
{
    return qEnvironmentVariable("SystemRoot", "C:\\Windows") + "\\System32\\" + name;
}
#endif

} // namespace

ProgramRunner::ProgramRunner(Listener listener) : m_listener(std::move(listener))
{
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setStandardInputFile(QProcess::nullDevice());
#ifndef Q_OS_WIN
    // In a group of its own, a script can be stopped together with the game that it has started.
    m_process.setChildProcessModifier([] { setsid(); });
#endif
    m_patience.setSingleShot(true);
    m_patience.callOnTimeout([this] { forceToEnd(); });
    m_sending.setSingleShot(true);
    m_sending.callOnTimeout([this] { flush(); });
    QObject::connect(&m_process, &QProcess::readyRead, [this] { read(); });
    QObject::connect(&m_process, &QProcess::errorOccurred, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            finish({true,
                    Tr::tr("The command could not be started: %1").arg(m_process.errorString())});
    });
    QObject::connect(
        &m_process, &QProcess::finished, [this](int code, QProcess::ExitStatus status) {
            read();
            if (m_isStopping) {
                forceToEnd();
                finish({false, Tr::tr("The command was stopped.")});
            } else if (status == QProcess::CrashExit) {
                finish({true, Tr::tr("The command crashed.")});
            } else if (code != 0) {
                finish({true, Tr::tr("The command failed with exit status %1.").arg(code)});
            } else {
                finish({false, Tr::tr("The command has finished.")});
            }
        });
}

ProgramRunner::~ProgramRunner()
{
    m_process.disconnect();
    if (!isRunning())
        return;
    askToEnd();
    m_process.waitForFinished(int(timeToEnd.count()));
    forceToEnd();
    m_process.waitForFinished(int(timeToEnd.count()));
}

void ProgramRunner::start(const Launch& launch)
{
    if (isRunning()) {
        stop();
        m_next = launch;
    } else {
        begin(launch);
    }
}

void ProgramRunner::stop()
{
    m_next.reset();
    if (!isRunning() || std::exchange(m_isStopping, true))
        return;
    askToEnd();
    m_patience.start(timeToEnd);
}

void ProgramRunner::begin(const Launch& launch)
{
    m_next.reset();
    m_decoder.resetState();
    m_process.setProgram(launch.program);
    m_process.setArguments(launch.arguments);
    m_process.setWorkingDirectory(launch.folder);
    m_listener.started(launch);
#ifdef Q_OS_WIN
    m_process.setNativeArguments({});
    if (isBatchFile(launch.program)) {
        try {
            m_process.setNativeArguments(batchArguments(launch));
        } catch (const Error& error) {
            finish({true, error.message()});
            return;
        }
        m_process.setProgram(systemProgram("cmd.exe"));
        m_process.setArguments({});
    }
#endif
    m_process.start();
    m_processId = m_process.processId();
}

#ifdef Q_OS_WIN
void ProgramRunner::askToEnd()
{
    m_process.terminate();
}

void ProgramRunner::forceToEnd()
{
    if (!isRunning())
        return;
    QProcess taskkill;
    taskkill.start(systemProgram("taskkill.exe"),
                   {"/F", "/T", "/PID", QString::number(m_processId)});
    taskkill.waitForFinished(int(timeToEnd.count()));
    m_process.kill();
}
#else
void ProgramRunner::askToEnd()
{
    // The group does not exist until the new process has made it.
    if (m_processId > 0 && kill(-pid_t(m_processId), SIGTERM) != 0)
        m_process.terminate();
}

void ProgramRunner::forceToEnd()
{
    if (m_processId > 0)
        kill(-pid_t(m_processId), SIGKILL);
    m_process.kill();
}
#endif

void ProgramRunner::read()
{
    m_unsent += QString(m_decoder(m_process.readAll()));
    if (m_unsent.size() > maxUnsentCharacters) {
        m_unsent = m_unsent.last(maxUnsentCharacters);
        m_hasSkipped = true;
    }
    if (!m_sending.isActive())
        m_sending.start(timeBetweenOutputs);
}

void ProgramRunner::flush()
{
    static const QRegularExpression terminalCodes(R"(\x1b\[[0-9;?]*[A-Za-z]|[\x00-\x08\x0b-\x1f])");
    QString text = std::exchange(m_unsent, {}).remove(terminalCodes);
    if (text.count(u'\n') > maxUnsentLines) {
        text = text.section(u'\n', -maxUnsentLines);
        m_hasSkipped = true;
    }
    if (std::exchange(m_hasSkipped, false))
        text.prepend("…\n");
    if (!text.isEmpty())
        m_listener.printed(text);
}

void ProgramRunner::finish(const Ending& ending)
{
    m_patience.stop();
    m_isStopping = false;
    flush();
    m_listener.ended(ending);
    // QProcess is still cleaning up after the last program.
    QTimer::singleShot(0, &m_process, [this] {
        if (m_next && !isRunning())
            begin(Launch(*m_next));
    });
}

} // namespace mapwright
