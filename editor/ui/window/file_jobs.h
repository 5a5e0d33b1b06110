#pragma once

#include "editor/document/background_job.h"

#include <QWidget>

#include <variant>

namespace mapwright {

/// Writes files off the GUI thread, one job after another, while the user works on.
class FileJobs {
public:
    struct Job {
        /// Touches nothing but the values that it has captured, and may throw.
        std::function<void()> work;
        /// Shown to the user before the cause, if the work throws.
        QString failure;
        /// Called on the GUI thread, with whether the work succeeded.
        std::function<void(bool)> done;
    };

    explicit FileJobs(QWidget& window);
    Q_DISABLE_COPY_MOVE(FileJobs)
    /// Waits, since a file that the user asked for must be written.
    ~FileJobs() { m_background.waitForWork(); }

    bool isBusy() const { return m_background.isRunning(); }
    /// Waits for the job before, if there is one.
    void start(const Job& job);
    /// Waits for the job. Returns whether it succeeded, or true if there is none.
    bool finish();

private:
    void report(const QString& cause);

    QWidget& m_window;
    Job m_job;
    bool m_hasSucceeded = true;
    /// Its own thread, so that a save never waits behind a generator.
    QThreadPool m_thread;
    BackgroundJob<std::monostate> m_background;
};

} // namespace mapwright
