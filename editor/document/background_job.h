#pragma once

#include "core/base/guarded.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

#include <functional>
#include <memory>

namespace mapwright {

/// What background work may do besides computing. As a StopToken, it tells when to give up.
class JobControl : public StopToken {
public:
    using Callback = std::function<void()>;

    explicit JobControl(QPromise<Callback>& promise);

    /// `done` is from 0 to 1.
    void setProgress(double done) const;
    /// Has the GUI thread call `callback`, in order, unless the job is cancelled by then.
    void post(Callback callback) const;

private:
    QPromise<Callback>& m_promise;
};

/// The part of BackgroundJob that does not depend on the result's type.
class BackgroundJobBase {
public:
    Q_DISABLE_COPY_MOVE(BackgroundJobBase)

    /// Returns whether an outcome is still to come.
    bool isRunning() const;
    /// Asks the work to stop. Nothing more is reported of it.
    void cancel();
    /// Blocks until the work has returned. Its outcome still comes through the event loop.
    void waitForWork() { m_watcher.waitForFinished(); }
    /// Blocks likewise, and reports the outcome at once.
    void finish();
    void onProgress(const std::function<void(int percent)>& report);

protected:
    struct Task {
        std::function<void(const JobControl&)> work;
        std::function<void()> report;
    };

    explicit BackgroundJobBase(QThreadPool* pool);
    ~BackgroundJobBase() { cancel(); }

    void startTask(Task task);

private:
    void launch(Task task);
    void deliver();

    QThreadPool* m_pool;
    QFutureWatcher<JobControl::Callback> m_watcher;
    /// From launch() until deliver(), even if the work was cancelled.
    bool m_isBusy = false;
    /// Unset once the work is cancelled.
    std::function<void()> m_report;
    /// Waits for cancelled work to return.
    std::optional<Task> m_next;
};

/// Does one piece of work at a time off the GUI thread, and reports its outcome on the GUI thread.
/// The work must touch nothing but the values that it has captured. Destroying the job cancels it.
template <typename Result>
class BackgroundJob : public BackgroundJobBase {
public:
    /// If the work threw, the result is a default one and `failure` says why.
    struct Outcome {
        Result result{};
        QString failure;
        /// Where a generator failed.
        std::optional<QPoint> failureCell;
    };

    /// `pool` must outlive the job.
    explicit BackgroundJob(std::function<void(const Outcome&)> done,
                           QThreadPool* pool = QThreadPool::globalInstance())
        : BackgroundJobBase(pool), m_done(std::move(done))
    {
    }

    /// Cancels the work before, and begins when that has returned. `work` takes a JobControl or
    /// nothing, and returns the result.
    template <typename Work>
    void start(Work work)
    {
        const auto outcome = std::make_shared<Outcome>();
        const auto run = [work = std::move(work), outcome](const JobControl& control) {
            try {
                guarded([&] {
                    if constexpr (std::invocable<Work>)
                        outcome->result = work();
                    else
                        outcome->result = work(control);
                });
            } catch (const GenerationError& error) {
                *outcome = {.failure = error.message(), .failureCell = error.cell()};
            } catch (const Error& error) {
                outcome->failure = error.message();
            }
        };
        startTask({run, [this, outcome] { m_done(*outcome); }});
    }

private:
    std::function<void(const Outcome&)> m_done;
};

} // namespace mapwright
