#pragma once

#include "core/base/cancel.h"
#include "editor/document/background_job.h"

#include <atomic>

namespace mapwright {

/// A BackgroundJob whose work heeds a Stop. Work that is stopped, or replaced by the next, reports
/// nothing.
template <typename Result>
class StoppableJob {
public:
    using Outcome = typename BackgroundJob<Result>::Outcome;
    using Work = std::function<Result(const Stop&)>;

    explicit StoppableJob(const std::function<void(const Outcome&)>& done)
        : m_job([this, done](const Outcome& outcome) {
              if (m_next)
                  start(std::exchange(m_next, {}));
              else if (!*m_isStopped)
                  done(outcome);
          })
    {
    }
    ~StoppableJob() { stop(); }
    Q_DISABLE_COPY_MOVE(StoppableJob)

    /// Whether an outcome is still to come.
    bool isRunning() const { return m_next || (m_job.isRunning() && !*m_isStopped); }

    void stop()
    {
        *m_isStopped = true;
        m_next = {};
    }

    /// Begins as soon as the work before it has given up.
    void start(Work work)
    {
        stop();
        if (m_job.isRunning()) {
            m_next = std::move(work);
            return;
        }
        m_isStopped = std::make_shared<std::atomic_bool>(false);
        m_job.start([work = std::move(work), isStopped = m_isStopped] {
            try {
                return work({[&isStopped] { return isStopped->load(); }});
            } catch (const Cancelled&) {
                return Result();
            }
        });
    }

private:
    std::shared_ptr<std::atomic_bool> m_isStopped = std::make_shared<std::atomic_bool>(false);
    Work m_next;
    BackgroundJob<Result> m_job;
};

} // namespace mapwright
