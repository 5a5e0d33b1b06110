#pragma once

#include "core/analysis/regions.h"
#include "core/analysis/stop.h"
#include "core/analysis/surface.h"

#include <memory>

namespace mapwright {

class Board;
class Reach;

struct Problem {
    enum class Severity { Warning, Error };

    /// A stable word for scripts, such as `cut_off_region`.
    QString kind;
    Severity severity = Severity::Error;
    QString message;
    /// Unset if it concerns the whole level.
    std::optional<QPoint> cell;
    /// The level's mark that makes it intended, if there is one.
    std::optional<IntendedProblem> mark;

    bool operator==(const Problem&) const = default;
};

/// Whether a level can be played, and why not.
struct MAPWRIGHT_EXPORT Report {
    /// What is wrong with an area, unless that is intended.
    enum class Trouble : quint8 { None, OutOfReach, SoftLock };

    /// With every door taken as open.
    Regions regions;
    /// The start's region, or with no start the largest. -1 if none.
    int mainRegion = -1;
    qint64 walkableCells = 0;
    /// Errors first.
    QList<Problem> problems;
    /// Those that the designer has marked, which count for nothing.
    QList<Problem> intended;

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
    std::shared_ptr<const Board> board;
    /// Null without a start that the character can stand on. It refers to `board`.
    std::shared_ptr<const Reach> reach;
    /// By the numbers of `regions`, and of the zones of `reach`.
    std::vector<Trouble> regionTroubles;
    std::vector<Trouble> zoneTroubles;

    qsizetype errorCount() const;
    bool isOk() const { return errorCount() == 0; }
};

/// Why the level cannot be checked, as an error of the kind `unsupported_orientation` or
/// `needs_blocking`; unset if it can.
MAPWRIGHT_EXPORT std::optional<Problem> obstacleToChecks(const Level& level);

/// The whole report but for the route, which is the only part that has to search cell by cell.
/// Safe on any thread. If there is an obstacleToChecks(), the report holds nothing but that.
MAPWRIGHT_EXPORT Report findProblems(const Legend& legend, const Level& level,
                                     const Stop& stop = {});
MAPWRIGHT_EXPORT void addRoute(Report& report, const Legend& legend, const Level& level,
                               const Stop& stop = {});

/// Both of the above.
MAPWRIGHT_EXPORT Report checkLevel(const Legend& legend, const Level& level, const Stop& stop = {});

/// Adds the level's mark for a problem of its report, or takes it away.
MAPWRIGHT_EXPORT void setIntended(Level& level, const Problem& problem, bool isIntended);

} // namespace mapwright
