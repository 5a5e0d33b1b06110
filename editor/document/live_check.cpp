#include "editor/document/live_check.h"

#include "core/themes/art_warnings.h"

#include <QThreadPool>

namespace mapwright {

namespace {

/// Up to this size the route is delivered with the problems, so that it does not flicker during a
/// stroke.
constexpr qint64 maxCellsRoutedAtOnce = qint64{512} * 512;

} // namespace

LiveCheck::LiveCheck(Workspace& workspace)
    : m_workspace(workspace), m_otherLevels(workspace),
      m_job([this](const Job::Outcome& outcome) { deliver(outcome); })
{
    workspace.on(Workspace::CurrentLevel, this, [this] {
        m_job.cancel();
        m_report.reset();
        emit reported();
    });
    workspace.on(Workspace::Content | Workspace::CurrentLevel | Workspace::Stroke, this,
                 [this] { request(); });
    request();
}

void LiveCheck::request()
{
    // Let the search for problems finish. Otherwise a long stroke would never get a verdict.
    m_isOutdated = m_job.isRunning() && !m_isFindingRoute;
    // A prefab is not a playable level, so it is not checked.
    if (m_isOutdated || !m_workspace.target().isLevel())
        return;
    m_isFindingRoute = false;
    m_job.start([project = m_workspace.project(),
                 level = m_workspace.previews().strokeLevel()](const StopToken& stop) {
        Report report = findProblems(project, level, stop);
        addArtWarnings(report, project, level);
        if (qint64{level.size.width()} * level.size.height() <= maxCellsRoutedAtOnce)
            addRoute(report, project, level, stop);
        return std::make_shared<const Report>(std::move(report));
    });
}

void LiveCheck::deliver(const Job::Outcome& outcome)
{
    // Freeing the report of a large level takes longer than a frame, so do it on another thread.
    QThreadPool::globalInstance()->start([outdated = std::move(m_report)] {});
    m_report = outcome.result ? outcome.result
                              : std::make_shared<const Report>(Report{
                                    .problems = {{ProblemKind::CheckFailed, outcome.failure}}});
    if (m_isOutdated) {
        request();
    } else if (m_report->reachesExit && m_report->route.isEmpty()) {
        m_isFindingRoute = true;
        m_job.start([project = m_workspace.project(), level = m_workspace.previews().strokeLevel(),
                     found = m_report](const StopToken& stop) {
            Report report = *found;
            addRoute(report, project, level, stop);
            return std::make_shared<const Report>(std::move(report));
        });
    }
    emit reported();
}

} // namespace mapwright
