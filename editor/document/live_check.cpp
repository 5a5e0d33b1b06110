#include "editor/document/live_check.h"

#include <QtConcurrentRun>

namespace mapwright {

LiveCheck::LiveCheck(Workspace& workspace) : m_workspace(workspace)
{
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &LiveCheck::deliver);
    workspace.on(Workspace::CurrentLevel, this, [this] {
        m_isOfOtherLevel = m_isRunning;
        m_report.reset();
        emit reported();
    });
    workspace.on(Workspace::Content | Workspace::CurrentLevel | Workspace::Stroke, this,
                 [this] { request(); });
    request();
}

void LiveCheck::request()
{
    m_isOutdated = m_isRunning;
    if (m_isRunning || !m_workspace.hasLevel())
        return;
    m_isRunning = true;
    m_watcher.setFuture(
        QtConcurrent::run([legend = m_workspace.legend(), level = m_workspace.strokeLevel()] {
            return std::make_shared<const Report>(checkLevel(legend, level));
        }));
}

void LiveCheck::deliver()
{
    m_isRunning = false;
    if (!std::exchange(m_isOfOtherLevel, false))
        m_report = m_watcher.result();
    if (m_isOutdated)
        request();
    emit reported();
}

} // namespace mapwright
