#pragma once

#include "core/analysis/check.h"
#include "editor/document/workspace.h"

#include <QFutureWatcher>

namespace mapwright {

/// Keeps a report on the current level, the stroke in progress included. One check runs at a time,
/// off the GUI thread; what changes meanwhile is checked next.
class LiveCheck : public QObject {
    Q_OBJECT

public:
    explicit LiveCheck(Workspace& workspace);

    /// Null until the current level's first check is done.
    const Report* report() const { return m_report.get(); }
    bool isUpToDate() const { return !m_isRunning; }

signals:
    void reported();

private:
    void request();
    void deliver();

    Workspace& m_workspace;
    QFutureWatcher<std::shared_ptr<const Report>> m_watcher;
    std::shared_ptr<const Report> m_report;
    bool m_isRunning = false;
    bool m_isOutdated = false;
    bool m_isOfOtherLevel = false;
};

} // namespace mapwright
