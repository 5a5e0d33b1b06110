#include "editor/document/live_check.h"

namespace mapwright {

LiveCheck::LiveCheck(Workspace& workspace)
    : m_workspace(workspace), m_job([this](const Job::Outcome& outcome) { deliver(outcome); })
{
    workspace.on(Workspace::CurrentLevel, this, [this] {
        m_isOfOtherLevel = m_job.isRunning();
        m_report.reset();
        emit reported();
    });
    workspace.on(Workspace::Content | Workspace::CurrentLevel | Workspace::Stroke, this,
                 [this] { request(); });
    request();
}

void LiveCheck::request()
{
    m_isOutdated = m_job.isRunning();
    if (m_job.isRunning() || !m_workspace.hasLevel())
        return;
    m_job.start([legend = m_workspace.legend(), level = m_workspace.strokeLevel()] {
        return std::make_shared<const Report>(checkLevel(legend, level));
    });
}

void LiveCheck::deliver(const Job::Outcome& outcome)
{
    if (!std::exchange(m_isOfOtherLevel, false))
        m_report = outcome.result
                       ? outcome.result
                       : std::make_shared<const Report>(Report{
                             .problems = {{"failed", Problem::Severity::Error, outcome.failure}}});
    if (m_isOutdated)
        request();
    emit reported();
}

} // namespace mapwright
