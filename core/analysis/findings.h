#pragma once

#include "core/analysis/check.h"
#include "core/analysis/reachability.h"

/// The parts of findProblems().
namespace mapwright {

struct LevelAreas;

/// What a level is to its game. A level that is checked by itself has the defaults.
struct LevelRole {
    bool hasStart = true;
    bool hasExit = true;
    /// The problems that only the whole world shows, such as links that lead nowhere.
    QList<Problem> problems;

    bool operator==(const LevelRole&) const = default;
};

/// A report under construction. Its navigation grid, regions and reachability are already set.
struct Findings {
    const Legend& legend;
    const Level& level;
    const StopToken& stop;
    Report& report;
    const LevelRole& role;
    const LevelAreas* areas = nullptr;
    /// For each region, whether the player enters it only from another level. Until
    /// findAreaProblems() has run, this includes the regions that the start also leads to.
    std::vector<bool> isEnteredByExit{};

    /// A map from a problem's index in the report to the index of its cause, if it has one.
    QHash<int, int> causes{};
    /// For each region and each zone, the index of the problem that makes it unreachable, or -1.
    std::vector<int> regionProblems{};
    std::vector<int> zoneProblems{};
    /// The problem index for each cell of a passage that is too narrow.
    QHash<QPoint, int> narrowCells{};

    const NavGrid& navGrid() const { return *report.navGrid; }

    /// Adds a problem and returns its index. If the level has a mark for it, adds it to the
    /// intended problems and returns -1. A mark matches if `areaAt` returns the same area number
    /// for the mark's cell and the problem's cell.
    int add(Problem problem, const std::function<int(QPoint)>& areaAt = {});
};

/// Completes a report that has its goal and its reachability.
void addFindings(Report& report, const LevelAreas& areas, const Legend& legend, const Level& level,
                 const LevelRole& role, const StopToken& stop);
/// Returns the error for a search that has stopped at its limits.
Problem notProven();

/// Returns the name to use for an entity in a message.
QString nameOfEntity(const Legend& legend, const NavGrid::Entity& entity);
/// Returns the name of the entity's type, followed by its own name or else by its item if the type
/// does not tell.
QString labelOfEntity(const Legend& legend, const Level& level, const NavGrid::Entity& entity);

/// Reports areas that are cut off, are behind a narrow passage, or are a soft lock.
void findAreaProblems(Findings& findings);
/// Reports entities that are in walls or unreachable, and keys that are missing or locked away.
/// Call findAreaProblems() first, because area problems may be the causes.
void findEntityProblems(Findings& findings);
/// Entities with the indexes of their problems.
using ListedEntities = QList<std::pair<const NavGrid::Entity*, int>>;
/// In side view, reports the gaps and ledges that put these entities out of reach, as their causes.
void findImpossibleJumps(Findings& findings, const ListedEntities& entities);
/// Adds to the messages of entities that only a missing move leads to where the player stops.
void explainMissingMoves(Findings& findings, const ListedEntities& entities);
/// In side view, returns the messages for traps that are pits, by their largest nodes.
QHash<int, QString> explainPits(const Findings& findings);
/// Returns a warning if the player can fall onto the closed top row of the level below, which looks
/// like ground and is not.
QList<Problem> findBorrowedFloor(const NavWorld& world, int part, const Reachability& reach);
/// Warns of doors that can be bypassed, and of items that are never needed.
void findIdleItems(Findings& findings);
void findOpeningsToVoid(Findings& findings);
/// Sorts the report's problems into their final order. This invalidates their indexes.
void groupByCause(Findings& findings);

} // namespace mapwright
