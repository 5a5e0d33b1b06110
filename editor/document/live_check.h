#pragma once

#include "editor/document/other_levels_check.h"

namespace mapwright {

/// Maintains a report on the current level, including the stroke in progress. One check runs at a
/// time, off the GUI thread, and changes made during it are checked next. On a large level the
/// problems are reported first. The route follows, unless the level changes before it is found.
class LiveCheck : public QObject {
    Q_OBJECT

public:
    explicit LiveCheck(Workspace& workspace);

    /// Returns null until the first check of the current level has finished.
    const Report* report() const { return m_report.get(); }
    /// Returns the report as a shared pointer, for use on other threads.
    const std::shared_ptr<const Report>& sharedReport() const { return m_report; }
    bool isUpToDate() const { return !m_job.isRunning(); }
    const OtherLevelsCheck& otherLevels() const { return m_otherLevels; }

signals:
    void reported();

private:
    using Job = BackgroundJob<std::shared_ptr<const Report>>;

    void request();
    void deliver(const Job::Outcome& outcome);

    Workspace& m_workspace;
    OtherLevelsCheck m_otherLevels;
    Job m_job;
    std::shared_ptr<const Report> m_report;

    bool m_isOutdated = false;
    bool m_isFindingRoute = false;
};

} // namespace mapwright
