#pragma once

#include "core/analysis/world_check.h"
#include "core/play/route_lines.h"
#include "core/themes/art_warnings.h"
#include "editor/document/other_levels_check.h"

namespace mapwright {

/// Maintains a report on the current level and on the world, including the stroke in progress. One
/// check runs at a time, off the GUI thread, and changes made during it are checked next. On a
/// large level the problems are reported first. The route follows, unless the level changes before
/// it is found.
class LiveCheck : public QObject {
    Q_OBJECT

public:
    explicit LiveCheck(Workspace& workspace);

    /// Returns null until the first check of the current level has finished.
    const Report* report() const { return m_result.report.get(); }
    /// Returns the report as a shared pointer, for use on other threads.
    const std::shared_ptr<const Report>& sharedReport() const { return m_result.report; }
    /// Returns null if the project has no world, or its first check has not finished.
    const WorldReport* world() const { return m_result.world.get(); }
    /// Returns the true path of the route through all levels, if the game has side view.
    const QList<RouteLine>& routeLines() const { return m_result.routeLines; }
    /// Returns the levels other than the current one that fail, in the project's order.
    QList<OtherLevelsCheck::Failure> otherFailures() const;
    bool isUpToDate() const { return !m_job.isRunning(); }

signals:
    void reported();
    void otherFailuresChanged();

private:
    /// What the last check knows, so that the next one reads only what has changed.
    struct Checkers {
        WorldChecker world;
        LevelChecker level;
        ArtChecker art;
    };
    struct Result {
        std::shared_ptr<const Report> report;
        std::shared_ptr<const WorldReport> world;
        Checkers checkers;
        QList<RouteLine> routeLines{};
    };
    using Job = BackgroundJob<Result>;

    static Result withProblems(Checkers checkers, const Project& project, const Level& level,
                               const StopToken& stop);
    static Result withRoutes(Result result, const Project& project, const Level& level,
                             const StopToken& stop);

    void request();
    void deliver(const Job::Outcome& outcome);

    Workspace& m_workspace;
    OtherLevelsCheck m_otherLevels;
    Job m_job;
    Result m_result;

    bool m_isOutdated = false;
    bool m_isFindingRoute = false;
};

} // namespace mapwright
