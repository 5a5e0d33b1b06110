#pragma once

#include "core/launch/launch.h"

#include <QProcess>
#include <QStringDecoder>
#include <QTimer>

namespace mapwright {

/// Runs one program at a time without waiting for it. It needs an event loop, from which it calls
/// its listener.
class MAPWRIGHT_EXPORT ProgramRunner {
public:
    struct Ending {
        /// False if the program has exited with 0, or was stopped.
        bool isFailure = false;
        QString message;
    };

    struct Listener {
        std::function<void(const Launch&)> started;
        /// Gets standard output and standard error as plain text, a few times a second. Of a flood
        /// it gets only the end.
        std::function<void(const QString&)> printed;
        std::function<void(const Ending&)> ended;
    };

    explicit ProgramRunner(Listener listener);
    Q_DISABLE_COPY_MOVE(ProgramRunner)
    /// Ends the program, and tells the listener nothing.
    ~ProgramRunner();

    bool isRunning() const { return m_process.state() != QProcess::NotRunning; }
    /// Starts the program, once the one that is running has been stopped.
    void start(const Launch& launch);
    /// Asks the program and those that it has started to end, and soon ends them by force.
    void stop();

private:
    void begin(const Launch& launch);
    void askToEnd();
    void forceToEnd();
    void read();
    void flush();
    void finish(const Ending& ending);

    Listener m_listener;
    QProcess m_process;
    /// The id of the latest process, which is also that of its group.
    qint64 m_processId = 0;
    std::optional<Launch> m_next;
    bool m_isStopping = false;
    QTimer m_patience;
    QStringDecoder m_decoder{QStringDecoder::System};
    QString m_unsent;
    bool m_hasSkipped = false;
    QTimer m_sending;
};

} // namespace mapwright
