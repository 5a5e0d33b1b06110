#pragma once

#include "core/analysis/check.h"

/// Whether a change is a fix, from the reports before and after it.
namespace mapwright {

/// Whether some place that the character could get to with all keys now needs fewer of them.
bool opensWayAroundDoor(const Report& before, const Report& after);

/// How many positions are out of reach, and how many are traps. Less is better, in that order.
std::pair<qint64, qint64> countBadPositions(const Report& report);

bool listsProblem(const Report& report, const Problem& problem);

/// Of ways to join a cut-off region, the one with the least rank enters by its front: it leaves
/// none of the `entities` in it out of reach, and has the most doors before them.
std::pair<bool, qint64> entranceRank(const Report& after, const QList<QPoint>& entities);

} // namespace mapwright
