#pragma once

#include "core/analysis/check.h"
#include "tests/plugins/trial.h"

namespace mapwright::test {

/// Returns the first error of the seed's level with the map, or nothing. It is checked with the
/// level's own rules unless others are given.
inline QString failureOf(Trial& trial, quint64 seed, const std::optional<SideRules>& rules = {})
{
    const Base base = trial.run(seed);
    Level level = trial.levelWith(base);
    level.rules.movement.side = rules.value_or(level.rules.movement.side);
    const Report report = findProblems(trial.project, level);
    if (report.isOk() && report.reachesExit)
        return {};
    return QString("seed %1: %2\n%3")
        .arg(QString::number(seed), report.problems.value(0).message,
             rowsOf(base.cells, base.objects).join(u'\n'));
}

} // namespace mapwright::test
