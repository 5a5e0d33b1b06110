#include "editor/document/live_check.h"

#include "core/themes/art_warnings.h"

#include "core/movement/nav_world.h"
#include <QThreadPool>

namespace mapwright {

namespace {

/// Up to this size the route is delivered with the problems, so that it does not flicker during a
/// stroke.
constexpr qint64 maxCellsRoutedAtOnce = qint64{512} * 512;
/// The search for the shortest route can take a second with many more items than this.
constexpr qsizetype maxSitesRoutedAtOnce = 12;

bool isRoutedQuickly(const Report& report)
{
    qint64 cells = 0;
    qsizetype sites = 0;
    for (const std::shared_ptr<const NavGrid>& grid :
         report.navWorld ? report.navWorld->grids : decltype(NavWorld::grids)()) {
        cells += grid->cellCount();
        sites += grid->sites().size();
    }
    return cells <= maxCellsRoutedAtOnce / (report.isInWorld ? 16 : 1) &&
           sites <= maxSitesRoutedAtOnce;
}

} // namespace

LiveCheck::LiveCheck(Workspace& workspace)
    : m_workspace(workspace), m_otherLevels(workspace),
      m_job([this](const Job::Outcome& outcome) { deliver(outcome); })
{
    workspace.on(Workspace::CurrentLevel, this, [this] {
        m_job.cancel();
        m_result.report.reset();
        m_result.routeLines.clear();
        emit reported();
    });
    connect(&m_otherLevels, &OtherLevelsCheck::changed, this, &LiveCheck::otherFailuresChanged);
    connect(this, &LiveCheck::reported, this, &LiveCheck::otherFailuresChanged);
    workspace.on(Workspace::Content | Workspace::CurrentLevel | Workspace::Stroke, this,
                 [this] { request(); });
    request();
}

QList<OtherLevelsCheck::Failure> LiveCheck::otherFailures() const
{
    QList<OtherLevelsCheck::Failure> failures;
    for (const Level& level : m_workspace.project().levels) {
        const std::shared_ptr<const Report> report =
            world() ? world()->levels.value(level.id) : nullptr;
        if (const auto* alone =
                findBy(m_otherLevels.failures(), &OtherLevelsCheck::Failure::levelId, level.id))
            failures.append(*alone);
        else if (report && !report->isOk() && level.id != m_workspace.level().id)
            failures.append({level.id, level.name, report->problems.first().message});
    }
    return failures;
}

LiveCheck::Result LiveCheck::withProblems(Checkers checkers, const Project& project,
                                          const Level& level, const StopToken& stop)
{
    const auto world =
        std::make_shared<const WorldReport>(checkers.world.check(project, &level, stop));
    Report report = world->levels.contains(level.id)
                        ? *world->levels[level.id]
                        : checkers.level.findProblems(project, level, stop);
    checkers.art.addWarnings(report, project, level);
    return {std::make_shared<const Report>(std::move(report)),
            world->levels.isEmpty() ? nullptr : world, checkers};
}

LiveCheck::Result LiveCheck::withRoutes(Result result, const Project& project, const Level& level,
                                        const StopToken& stop)
{
    Report report = *result.report;
    if (report.isInWorld) {
        WorldReport world = *result.world;
        world.levels[level.id] = result.report;
        result.checkers.world.addRoutes(world, stop);
        report = *world.levels[level.id];
        result.world = std::make_shared<const WorldReport>(std::move(world));
    } else {
        addRoute(report, project, level, stop);
    }
    report.isRouted = true;
    result.routeLines = linesOf(report);
    result.report = std::make_shared<const Report>(std::move(report));
    return result;
}

void LiveCheck::request()
{
    // Let the search for problems finish. Otherwise a long stroke would never get a verdict.
    m_isOutdated = m_job.isRunning() && !m_isFindingRoute;
    // A prefab is not a playable level, so it is not checked.
    if (m_isOutdated || !m_workspace.target().isLevel())
        return;
    m_isFindingRoute = false;
    m_job.start([project = m_workspace.project(), level = m_workspace.previews().strokeLevel(),
                 checkers = m_result.checkers](const StopToken& stop) {
        const Result result = withProblems(checkers, project, level, stop);
        return isRoutedQuickly(*result.report) ? withRoutes(result, project, level, stop) : result;
    });
}

void LiveCheck::deliver(const Job::Outcome& outcome)
{
    // Freeing the report of a large level takes longer than a frame, so do it on another thread.
    QThreadPool::globalInstance()->start([outdated = std::exchange(m_result, outcome.result)] {});
    if (!m_result.report)
        m_result.report = std::make_shared<const Report>(
            Report{.problems = {{ProblemKind::CheckFailed, outcome.failure}}, .isRouted = true});
    if (m_isOutdated) {
        request();
    } else if (m_result.report->reachesExit && !m_result.report->isRouted) {
        m_isFindingRoute = true;
        m_job.start([project = m_workspace.project(), level = m_workspace.previews().strokeLevel(),
                     found = m_result](const StopToken& stop) {
            return withRoutes(found, project, level, stop);
        });
    }
    emit reported();
}

} // namespace mapwright
