#pragma once

#include "core/analysis/check.h"
#include "core/analysis/reachability.h"

/// The parts of findProblems().
namespace mapwright {

/// A report in the making, whose board, regions and reach are set.
struct Findings {
    const Legend& legend;
    const Level& level;
    const StopToken& stop;
    Report& report;

    /// Indexes in the report's problems: of the cause of each that has one.
    QHash<int, int> causes{};
    /// The problem that keeps the character out of each region and each zone, or -1.
    std::vector<int> regionProblems{};
    std::vector<int> zoneProblems{};
    /// The problem of each cell of a passage that is too narrow.
    QHash<QPoint, int> narrowCells{};

    const NavGrid& navGrid() const { return *report.navGrid; }

    /// Lists a problem and returns its index. If the level has a mark for it, it goes under the
    /// intended ones, and -1 is returned. A mark counts anywhere in the area to which `areaAt`
    /// gives the same number.
    int add(Problem problem, const std::function<int(QPoint)>& areaAt = {});
};

/// What to call an entity in a message.
QString nameOfEntity(const Legend& legend, const NavGrid::Entity& entity);

/// Areas that are cut off, behind a narrow passage or a soft lock.
void findAreaProblems(Findings& findings);
/// Entities in walls or out of reach, and keys that are missing or locked away. The problems of
/// areas must be known, since they may be the causes.
void findEntityProblems(Findings& findings);
void findOpeningsToVoid(Findings& findings);
/// Puts the report's problems in their final order, which ends the use of their indexes.
void groupByCause(Findings& findings);

} // namespace mapwright
