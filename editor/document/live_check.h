#pragma once

#include "core/analysis/check.h"
#include "editor/document/background_job.h"
#include "editor/document/workspace.h"

namespace mapwright {

/// Keeps a report on the current level, the stroke in progress included. One check runs at a time,
/// off the GUI thread; what changes meanwhile is checked next.
class LiveCheck : public QObject {
    Q_OBJECT

public:
    explicit LiveCheck(Workspace& workspace);

    /// Null until the current level's first check is done.
    const Report* report() const { return m_report.get(); }
    bool isUpToDate() const { return !m_job.isRunning(); }

signals:
    void reported();

private:
    using Job = BackgroundJob<std::shared_ptr<const Report>>;

    void request();
    void deliver(const Job::Outcome& outcome);

    Workspace& m_workspace;
    Job m_job;
    std::shared_ptr<const Report> m_report;

    bool m_isOutdated = false;
    bool m_isOfOtherLevel = false;
};

} // namespace mapwright
