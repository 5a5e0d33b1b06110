#pragma once

#include "core/base/guarded.h"
#include "core/base/tr.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

#include <functional>
#include <memory>

namespace mapwright {

/// Lets background work report progress and post callbacks. As a StopToken, it signals
/// cancellation.
class JobControl : public StopToken {
public:
    using Callback = std::function<void()>;
    /// A future keeps all its results, so each callback is shared and emptied when it is called.
    using Posted = std::shared_ptr<Callback>;

    explicit JobControl(QPromise<Posted>& promise);

    /// Reports progress. `done` is from 0 to 1.
    void setProgress(double done) const;
    /// Calls `callback` on the GUI thread, in posting order, unless the job is cancelled by then.
    void post(Callback callback) const;

private:
    QPromise<Posted>& m_promise;
};

/// The part of BackgroundJob that does not depend on the result's type.
class BackgroundJobBase {
public:
    Q_DISABLE_COPY_MOVE(BackgroundJobBase)

    /// Returns whether an outcome is still pending.
    bool isRunning() const;
    /// Asks the work to stop. Nothing more is reported for that work.
    void cancel();
    /// Blocks until the work has returned. The outcome is still delivered through the event loop.
    void waitForWork() { m_watcher.waitForFinished(); }
    /// Blocks until the work has returned, and reports the outcome immediately.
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
    QFutureWatcher<JobControl::Posted> m_watcher;
    /// True from launch() until deliver(), even if the work was cancelled.
    bool m_isBusy = false;
    /// The callback that reports the outcome. Empty once the work is cancelled.
    std::function<void()> m_report;
    /// The task to start when the cancelled work has returned.
    std::optional<Task> m_next;
};

/// Runs one task at a time off the GUI thread, and reports its outcome on the GUI thread. The work
/// must access only the values that it has captured. Destroying the job cancels it.
template <typename Result>
class BackgroundJob : public BackgroundJobBase {
public:
    /// The result of the work. If it threw, `result` is default-constructed and `failure` is the
    /// reason.
    struct Outcome {
        Result result{};
        QString failure;
        /// The cell where a generator failed.
        std::optional<QPoint> failureCell;
    };

    /// `pool` must outlive the job.
    explicit BackgroundJob(std::function<void(const Outcome&)> done,
                           QThreadPool* pool = QThreadPool::globalInstance())
        : BackgroundJobBase(pool), m_done(std::move(done))
    {
    }

    /// Cancels the previous work, and starts `work` when the previous work has returned. `work`
    /// takes a JobControl or no argument, and returns the result.
    template <typename Work>
    void start(Work work)
    {
        // The work has failed unless it returns, whatever it throws.
        const auto outcome = std::make_shared<Outcome>();
        outcome->failure = Tr::tr("the work stopped unexpectedly");
        const auto run = [work = std::move(work), outcome](const JobControl& control) {
            const auto fail = [&](const Error& error) {
                if (!error.message().isEmpty())
                    outcome->failure = error.message();
            };
            try {
                guarded([&] {
                    if constexpr (std::invocable<Work>)
                        outcome->result = work();
                    else
                        outcome->result = work(control);
                });
                outcome->failure.clear();
            } catch (const GenerationError& error) {
                fail(error);
                outcome->failureCell = error.cell();
            } catch (const Error& error) {
                fail(error);
            }
        };
        startTask({run, [this, outcome] { m_done(*outcome); }});
    }

private:
    std::function<void(const Outcome&)> m_done;
};

} // namespace mapwright
