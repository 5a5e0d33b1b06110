#pragma once

#include "core/analysis/check.h"
#include "core/analysis/reachability.h"

/// The parts of findProblems().
namespace mapwright {

/// A report under construction. Its navigation grid, regions and reachability are already set.
struct Findings {
    const Legend& legend;
    const Level& level;
    const StopToken& stop;
    Report& report;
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

/// Returns the name to use for an entity in a message.
QString nameOfEntity(const Legend& legend, const NavGrid::Entity& entity);

/// Reports areas that are cut off, are behind a narrow passage, or are a soft lock.
void findAreaProblems(Findings& findings);
/// Reports entities that are in walls or unreachable, and keys that are missing or locked away.
/// Call findAreaProblems() first, because area problems may be the causes.
void findEntityProblems(Findings& findings);
void findOpeningsToVoid(Findings& findings);
/// Sorts the report's problems into their final order. This invalidates their indexes.
void groupByCause(Findings& findings);

} // namespace mapwright
