#pragma once

#include "core/base/guarded.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace mapwright {

/// Does one piece of work at a time off the GUI thread, and reports back on it. The work must touch
/// nothing but the values that it has captured.
template <typename Result>
class BackgroundJob {
public:
    /// If the work threw, the result is a default one and `failure` says why.
    struct Outcome {
        Result result{};
        QString failure;
    };

    explicit BackgroundJob(const std::function<void(const Outcome&)>& done)
    {
        QObject::connect(&m_watcher, &QFutureWatcherBase::finished, &m_watcher, [this, done] {
            m_isRunning = false;
            done(m_watcher.result());
        });
    }

    /// Until the outcome has been reported.
    bool isRunning() const { return m_isRunning; }
    void waitForWork() { m_watcher.waitForFinished(); }

    void start(std::function<Result()> work)
    {
        m_isRunning = true;
        m_watcher.setFuture(QtConcurrent::run([work = std::move(work)] {
            Outcome outcome;
            try {
                guarded([&] { outcome.result = work(); });
            } catch (const Error& error) {
                outcome.failure = error.message();
            }
            return outcome;
        }));
    }

private:
    QFutureWatcher<Outcome> m_watcher;
    bool m_isRunning = false;
};

} // namespace mapwright
