#pragma once

#include "core/base/cancel.h"
#include "core/grid/regions.h"
#include "core/model/definitions.h"

#include <memory>

namespace mapwright {

class NavGrid;
class Reachability;

struct Problem {
    ProblemKind kind = ProblemKind::CheckFailed;
    QString message;
    /// Unset if it concerns the whole level.
    std::optional<QPoint> cell;
    /// The level's mark that makes it intended, if there is one.
    std::optional<IntendedProblem> mark;
    /// It follows from the nearest problem before it in the report that is no consequence.
    bool isConsequence = false;
    /// With it the level cannot reach its goal, so no mark makes it intended.
    bool preventsGoal = false;

    Severity severity() const { return infoOf(kind).severity; }
    bool isError() const { return severity() == Severity::Error; }

    bool operator==(const Problem&) const = default;
};

/// Whether a level can be played, and why not.
struct MAPWRIGHT_EXPORT Report {
    /// What is wrong with an area, unless that is intended.
    enum class AreaStatus : quint8 { Fine, OutOfReach, SoftLock };

    /// Exit or Connected.
    Goal goal = Goal::Exit;
    /// Add it to a cell to get the coordinates that Tiled shows.
    QPoint origin;

    /// With every door taken as open.
    Regions regions;
    /// The start's region, or with no start the largest. -1 if none.
    int mainRegion = -1;
    qint64 walkableCells = 0;
    /// Errors first, beginning with what prevents the goal. Each cause is followed by its
    /// consequences.
    QList<Problem> problems;
    /// Those that the designer has marked, which count for nothing.
    QList<Problem> intended;
    /// How many of the level's marks belong to other seeds or layouts.
    qsizetype marksSetAside = 0;

    bool reachesExit = false;
    /// The character's positions on a cheapest way from the start to an exit, keys fetched as
    /// needed; empty if there is none. This and the next four are set by addRoute().
    QList<QPoint> route;
    /// Indexes in `route`: where a teleporter has put the character, and where it gains a key.
    QList<qsizetype> landings;
    QList<qsizetype> pickups;
    /// The fewest steps from the start to an exit, whatever they cost.
    std::optional<int> pathLength;
    /// That of `route`.
    std::optional<qint64> pathCost;

    /// Null if the level could not be checked.
    std::shared_ptr<const NavGrid> navGrid;
    /// Null without a start that the character can stand on. It refers to `navGrid`.
    std::shared_ptr<const Reachability> reachability;
    /// By the numbers of `regions`, and of the zones of `reach`.
    std::vector<AreaStatus> regionStatuses;
    std::vector<AreaStatus> zoneStatuses;

    /// Returns whether `problems` has one of that kind.
    bool has(ProblemKind kind) const;
    qsizetype errorCount() const;
    /// The errors that are no consequence of another.
    qsizetype causeCount() const;
    /// Whether the level reaches its goal.
    bool isOk() const { return errorCount() == 0; }
};

/// One sentence: that the level is playable or connected, or in what way it is not.
MAPWRIGHT_EXPORT QString headlineOf(const Report& report);
/// "Playable", "Not playable", "Connected" or "Not connected".
MAPWRIGHT_EXPORT QString verdictName(Goal goal, bool isReached);
/// "exit" or "connected", as in options and files. Automatic has no name.
MAPWRIGHT_EXPORT QString goalKey(Goal goal);

/// The goal that the level is held to: Exit or Connected.
MAPWRIGHT_EXPORT Goal goalOf(const Definitions& definitions, const Level& level);

/// Why the level cannot be checked, as an error of the kind `unsupported_orientation` or
/// `needs_blocking`; unset if it can.
MAPWRIGHT_EXPORT std::optional<Problem> obstacleToChecks(const Level& level);

/// The whole report but for the route, which is the only part that has to search cell by cell.
/// Safe on any thread. If there is an obstacleToChecks(), the report holds nothing but that.
MAPWRIGHT_EXPORT Report findProblems(const Definitions& definitions, const Level& level,
                                     const StopToken& stop = {});
MAPWRIGHT_EXPORT void addRoute(Report& report, const Definitions& definitions, const Level& level,
                               const StopToken& stop = {});

/// Both of the above.
MAPWRIGHT_EXPORT Report checkLevel(const Definitions& definitions, const Level& level,
                                   const StopToken& stop = {});

/// Adds a warning that something else has found, unless the level marks it as intended.
MAPWRIGHT_EXPORT void addWarning(Report& report, const Level& level, Problem warning);

/// Adds the level's mark for a problem of its report, or takes it away. The mark belongs to the
/// level's seed.
MAPWRIGHT_EXPORT void setIntended(Level& level, const Problem& problem, bool isIntended);

} // namespace mapwright
