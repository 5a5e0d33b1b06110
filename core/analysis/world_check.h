#pragma once

#include "core/analysis/check.h"
#include "core/model/project.h"
#include <functional>

namespace mapwright {

/// The result of checking a world as one game, from its start to its exit with items carried along.
struct MAPWRIGHT_EXPORT WorldReport {
    /// Exit or Connected.
    Goal goal = Goal::Exit;
    /// The report of each level that has a place, by its id. Empty if there is no world. Each
    /// problem of the world is in the report of the level where it shows.
    QMap<int, std::shared_ptr<const Report>> levels;
    int startLevel = 0;
    int exitLevel = 0;
    bool reachesExit = false;
    /// The route and the minimum number of steps, as in Report. WorldChecker::addRoutes() sets
    /// them.
    Route route;
    std::optional<int> pathLength;
    bool isRouted = false;

    bool has(ProblemKind kind) const;
    qsizetype errorCount() const;
    /// Returns the number of errors that are not a consequence of another problem.
    qsizetype causeCount() const;
    /// Returns true if the world meets its goal.
    bool isOk() const { return errorCount() == 0; }
};

/// Returns one sentence that says that the world is playable or connected, or why it is not.
MAPWRIGHT_EXPORT QString headlineOf(const WorldReport& report);

/// Checks a world again and again, and repeats only the work that a change makes necessary. Cheap
/// to copy. One object may be used by one thread at a time, and stays valid if a check is
/// cancelled.
class MAPWRIGHT_EXPORT WorldChecker {
public:
    /// Returns the report without the routes. `edited` replaces the project's level with its id.
    WorldReport check(const Project& project, const Level* edited = nullptr,
                      const StopToken& stop = {});
    /// Adds the routes to the last report that check() returned.
    void addRoutes(WorldReport& report, const StopToken& stop = {}) const;

private:
    class Pass;
    struct State;

    std::shared_ptr<const State> m_state;
};

/// Returns the goal to store in an export of the level. A level that merely has no exit of its own
/// gets the goal of its world, because `connected` would apply to the whole world once it is read.
MAPWRIGHT_EXPORT Goal exportedGoalOf(const Project& project, const Level& level);

/// Returns the complete report.
MAPWRIGHT_EXPORT WorldReport checkWorld(const Project& project, const StopToken& stop = {});

/// Returns a function that finds the problems of one level after another: as part of the world if
/// the level's id has a place there, and else by itself.
MAPWRIGHT_EXPORT std::function<Report(const Level&)> levelCheckerIn(const Project& project,
                                                                    const StopToken& stop = {});

} // namespace mapwright
