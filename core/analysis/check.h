#pragma once

#include "core/base/cancel.h"
#include "core/grid/regions.h"
#include "core/model/definitions.h"

#include "core/movement/route.h"
#include <memory>

namespace mapwright {

struct LevelAreas;
class MovementModel;
class NavGrid;
struct NavWorld;
class Reachability;

struct Problem {
    ProblemKind kind = ProblemKind::CheckFailed;
    QString message;
    /// The problem's location. Unset if the problem concerns the whole level.
    std::optional<QPoint> cell;
    /// The level's mark that makes it intended, if there is one.
    std::optional<IntendedProblem> mark;
    /// True if this is a consequence. Its cause is the nearest earlier problem in the report that
    /// is not a consequence.
    bool isConsequence = false;
    /// True if the problem prevents the level's goal. Such a problem cannot be marked as intended.
    bool preventsGoal = false;
    /// For a soft lock, a number that tells it from the others of the game, and the steps from the
    /// start that lead into it. addRoute() sets those, for the first 64 soft locks.
    int trap = -1;
    std::shared_ptr<const Route> replay;

    Severity severity() const { return infoOf(kind).severity; }
    bool isError() const { return severity() == Severity::Error; }

    bool operator==(const Problem&) const = default;
};

/// The result of the checks: whether a level is playable, and its problems.
struct MAPWRIGHT_EXPORT Report {
    /// The problem status of an area. An area with an intended problem is Fine.
    enum class AreaStatus : quint8 { Fine, OutOfReach, SoftLock };

    /// Exit or Connected.
    Goal goal = Goal::Exit;
    /// The offset to add to a cell to get the coordinates that Tiled shows.
    QPoint origin;

    /// The connected regions of floor, with every door treated as open.
    Regions regions;
    /// The start's region, or the largest region if there is no start. -1 if there are no regions.
    int mainRegion = -1;
    qint64 walkableCells = 0;
    /// The problems. Errors come first, starting with those that prevent the goal. Each cause is
    /// followed by its consequences.
    QList<Problem> problems;
    /// The problems that the designer marked as intended. They do not affect the result.
    QList<Problem> intended;
    /// How many of the level's marks belong to other seeds or layouts.
    qsizetype marksSetAside = 0;

    /// True if the level was checked as part of a world. Then `reachesExit`, `pathLength` and
    /// `pathCost` are those of the whole world, and `route` is the part of its route in this level.
    bool isInWorld = false;
    bool reachesExit = false;
    /// The character's positions on a cheapest path from the start to an exit, collecting items as
    /// needed. Empty if there is no path. addRoute() sets this member and the next six.
    QList<QPoint> route;
    /// Indexes in `route` of the teleporter landings, of the places where items are found, used up
    /// or toggled, and of those where the route comes in from another level.
    QList<qsizetype> landings;
    QList<qsizetype> pickups;
    QList<qsizetype> entries;
    /// The steps of the whole route, through all levels.
    QList<RouteMove> moves;
    /// The minimum number of steps from the start to an exit, ignoring terrain costs. Unset if the
    /// search for it gave up. Then `route` leads to an exit, but a shorter one may exist.
    std::optional<int> pathLength;
    /// The total cost of `route`.
    std::optional<qint64> pathCost;
    /// True once addRoute() has run.
    bool isRouted = false;

    // The next three types are internal, and not part of the SDK.
    /// Null if the level could not be checked.
    std::shared_ptr<const NavGrid> navGrid;
    /// The game that the level is part of. Null if `navGrid` is.
    std::shared_ptr<const NavWorld> navWorld;
    /// Null if there is no start that the character can stand on, or the level cannot be reached.
    std::shared_ptr<const Reachability> reachability;
    /// The status of each of `regions`, and of each zone of `reachability`.
    std::vector<AreaStatus> regionStatuses;
    std::vector<AreaStatus> zoneStatuses;

    /// Returns true if `problems` contains a problem of that kind.
    bool has(ProblemKind kind) const;
    qsizetype errorCount() const;
    /// Returns the number of errors that are not a consequence of another problem.
    qsizetype causeCount() const;
    /// Returns true if the level meets its goal.
    bool isOk() const { return errorCount() == 0; }
};

/// Returns one sentence that says that the level is playable or connected, or why it is not.
MAPWRIGHT_EXPORT QString headlineOf(const Report& report);
/// Returns "Playable", "Not playable", "Connected" or "Not connected".
MAPWRIGHT_EXPORT QString verdictName(Goal goal, bool isReached);
/// Returns "exit" or "connected", as used in options and files. Returns empty for Automatic.
MAPWRIGHT_EXPORT QString goalKey(Goal goal);

/// Returns the goal that the level is checked against: Exit or Connected.
MAPWRIGHT_EXPORT Goal goalOf(const Definitions& definitions, const Level& level);

/// Returns the reason why the level cannot be checked, as an error of the kind
/// `unsupported_orientation` or `needs_blocking`. Returns nothing if the level can be checked.
MAPWRIGHT_EXPORT std::optional<Problem> reasonNotCheckable(const Level& level);

/// Returns the report without the route, which is the only part that needs a cell-by-cell search.
/// If reasonNotCheckable() returns a problem, the report contains only that. Safe on any thread.
MAPWRIGHT_EXPORT Report findProblems(const Definitions& definitions, const Level& level,
                                     const StopToken& stop = {});
/// Checks with `model` instead of the one for the level's rules.
MAPWRIGHT_EXPORT Report findProblems(const Definitions& definitions, const Level& level,
                                     std::shared_ptr<const MovementModel> model,
                                     const StopToken& stop);

/// Checks one version of a level after another. From above, it reads only the cells and objects
/// that have changed. Cheap to copy. One object may be used by one thread at a time, and stays
/// valid if a check is cancelled.
class MAPWRIGHT_EXPORT LevelChecker {
public:
    /// Returns the same as the function of this name.
    Report findProblems(const Definitions& definitions, const Level& level,
                        const StopToken& stop = {});

private:
    std::shared_ptr<const LevelAreas> m_areas;
};

MAPWRIGHT_EXPORT void addRoute(Report& report, const Definitions& definitions, const Level& level,
                               const StopToken& stop = {});

/// Calls findProblems() and addRoute(), and returns the complete report.
MAPWRIGHT_EXPORT Report checkLevel(const Definitions& definitions, const Level& level,
                                   const StopToken& stop = {});

/// Adds a warning that was found outside the checks, unless the level marks it as intended.
MAPWRIGHT_EXPORT void addWarning(Report& report, const Level& level, Problem warning);

/// Adds or removes the mark that makes a problem of the level's report intended. The mark belongs
/// to the level's current seed.
MAPWRIGHT_EXPORT void setIntended(Level& level, const Problem& problem, bool isIntended);

/// Returns the problem of the report and, if it is a cause, its consequences.
MAPWRIGHT_EXPORT QList<Problem> withConsequences(const Report& report, const Problem& problem);

} // namespace mapwright
