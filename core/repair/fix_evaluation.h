#pragma once

#include "core/analysis/check.h"
#include "core/analysis/reachability.h"

/// Functions that decide whether a change is a fix, from the reports before and after it.
namespace mapwright {

/// Returns true if a place that was reachable with all keys can now be reached with fewer keys than
/// before.
MAPWRIGHT_EXPORT bool opensPathAroundDoor(const Report& before, const Report& after);
/// Returns the items with which the player now gets to such a place, if there is one.
std::optional<Reachability::ItemTest> holdingsThatGainPath(const Report& before,
                                                           const Report& after);

/// Returns the number of unreachable positions and the number of positions in traps. Lower is
/// better, and the first number takes priority.
std::pair<qint64, qint64> countBadPositions(const Report& report);

bool listsProblem(const Report& report, const Problem& problem);

/// Ranks a passage into a cut-off region. The lowest rank is the best entrance: it leaves none of
/// the region's `entities` unreachable, and has the most doors in front of them.
std::pair<bool, qint64> entranceRank(const Report& after, const QList<QPoint>& entities);

} // namespace mapwright
