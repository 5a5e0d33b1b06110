#pragma once

#include "editor/document/other_levels_check.h"

namespace mapwright {

/// Keeps a report on the current level, the stroke in progress included. One check runs at a time,
/// off the GUI thread; what changes meanwhile is checked next. On a large level the problems come
/// first, and the route follows unless the level changes before it is found.
class LiveCheck : public QObject {
    Q_OBJECT

public:
    explicit LiveCheck(Workspace& workspace);

    /// Null until the current level's first check is done.
    const Report* report() const { return m_report.get(); }
    /// The same, for other threads.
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
