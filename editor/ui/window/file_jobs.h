#pragma once

#include "editor/document/background_job.h"

#include <QWidget>

#include <variant>

namespace mapwright {

/// Writes files off the GUI thread, one job at a time, while the user continues to work.
class FileJobs {
public:
    struct Job {
        /// The work. It must access only the values that it has captured, and may throw.
        std::function<void()> work;
        /// The message shown before the cause if the work throws.
        QString failure;
        /// Called on the GUI thread. The argument is true if the work succeeded.
        std::function<void(bool)> done;
    };

    explicit FileJobs(QWidget& window);
    Q_DISABLE_COPY_MOVE(FileJobs)
    /// Waits for the job, because a file that the user asked for must be written.
    ~FileJobs() { m_background.waitForWork(); }

    bool isBusy() const { return m_background.isRunning(); }
    /// Waits for the previous job, if there is one, and starts `job`.
    void start(const Job& job);
    /// Waits for the job. Returns whether it succeeded, or true if there is none.
    bool finish();

private:
    void report(const QString& cause);

    QWidget& m_window;
    Job m_job;
    bool m_hasSucceeded = true;
    /// A dedicated thread, so that a save never waits for a generator.
    QThreadPool m_thread;
    BackgroundJob<std::monostate> m_background;
};

} // namespace mapwright
