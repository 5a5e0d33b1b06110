#pragma once

#include <QFutureWatcher>
#include <QThreadPool>
#include <QWidget>

#include <functional>

namespace mapwright {

/// Writes files off the GUI thread, one job after another, while the user works on.
class FileJobs : public QObject {
public:
    struct Job {
        /// Touches nothing but the values that it has captured, and may throw.
        std::function<void()> work;
        /// Told to the user before the cause, if it throws.
        QString failure;
        /// Called on the GUI thread, with whether the work went through.
        std::function<void(bool)> done;
    };

    explicit FileJobs(QWidget& window);

    bool isBusy() const { return m_job.has_value(); }
    /// Waits for the job before, if there is one.
    void start(Job job);
    /// Waits for the job, and says whether it went through. With none, that is so.
    bool finish();

private:
    QWidget& m_window;
    std::optional<Job> m_job;
    /// Its own thread, so that a save never waits behind a generation. It waits when destroyed.
    QThreadPool m_thread;
    /// The result is the cause of a failure.
    QFutureWatcher<std::optional<QString>> m_watcher;
};

} // namespace mapwright
