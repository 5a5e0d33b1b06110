#pragma once

#include "core/base/export.h"

#include <QtGlobal>
#include <functional>

namespace mapwright {

/// Counts the parts of some work, so that whoever runs the thread can show its progress and cancel
/// it. A Progress that is made during a part of another one divides that part. Without a listener
/// it does nothing.
class MAPWRIGHT_EXPORT Progress {
public:
    /// Gets the finished share of the work, from 0 to 1. It may throw Cancelled.
    using Listener = std::function<void(double done)>;

    /// Runs `work`, and tells `listener` of its progress on this thread.
    static void listenTo(const std::function<void()>& work, const Listener& listener);

    explicit Progress(qint64 parts);
    ~Progress();
    Q_DISABLE_COPY_MOVE(Progress)

    /// Ends the current stretch of work, and begins one of so many parts. Throws Cancelled if the
    /// work is cancelled.
    void next(qint64 parts = 1)
    {
        m_done += m_current;
        m_current = parts;
        if (m_done >= m_nextReport)
            report();
    }

private:
    void report();

    Progress* m_outer;
    const Listener* m_listener = nullptr;
    /// The share of the whole work that was done before this, and that each part adds.
    double m_start = 0;
    double m_partShare = 0;
    qint64 m_parts;
    qint64 m_done = 0;
    qint64 m_current = 0;
    qint64 m_nextReport = 0;
};

} // namespace mapwright
