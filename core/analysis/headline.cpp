#include "core/analysis/check.h"
#include "core/analysis/world_check.h"
#include "core/base/tr.h"

namespace mapwright {

QString headlineOf(const Report& report)
{

    const bool needsExit = report.goal == Goal::Exit;
    if (!report.navGrid)
        return Tr::tr("The level cannot be checked.");
    if (report.has(ProblemKind::NotProven) && report.errorCount() == 1)
        return report.isInWorld ? Tr::tr("The world is not proven.")
                                : Tr::tr("The level is not proven.");
    if (report.isInWorld)
        return report.isOk() ? Tr::tr("The level has no errors.") : Tr::tr("The level has errors.");
    if (report.isOk())
        return needsExit ? Tr::tr("The level is playable.") : Tr::tr("The level is connected.");
    if (report.walkableCells == 0)
        return Tr::tr("The level has no floor.");
    if (needsExit && !report.reachesExit)
        return Tr::tr("The level cannot be finished.");
    if (report.has(ProblemKind::SoftLock))
        return Tr::tr("The level can be finished, but the player can get stuck.");
    const bool hasOnlyStrayFloor = std::ranges::all_of(report.problems, [](const Problem& problem) {
        return !problem.isError() || problem.kind == ProblemKind::CutOffRegion ||
               problem.kind == ProblemKind::NarrowPassage;
    });
    if (needsExit) {
        return hasOnlyStrayFloor
                   ? Tr::tr("The level can be finished, but has unreachable floor.")
                   : Tr::tr("The level can be finished, but has entities out of reach.");
    }
    if (report.has(ProblemKind::NoStart))
        return Tr::tr("The level is not proven.");
    return report.has(ProblemKind::CutOffRegion) || report.has(ProblemKind::NarrowPassage)
               ? Tr::tr("The level is not connected.")
               : Tr::tr("The level has entities out of reach.");
}

QString headlineOf(const WorldReport& report)
{
    const bool needsExit = report.goal == Goal::Exit;
    if (report.isOk())
        return needsExit ? Tr::tr("The world is playable.") : Tr::tr("The world is connected.");
    if (report.has(ProblemKind::NotProven) && !report.has(ProblemKind::SoftLock))
        return Tr::tr("The world is not proven.");
    if (!needsExit)
        return Tr::tr("The world is not connected.");
    if (!report.reachesExit)
        return Tr::tr("The world cannot be finished.");
    return report.has(ProblemKind::SoftLock)
               ? Tr::tr("The world can be finished, but the player can get stuck.")
               : Tr::tr("The world can be finished, but has errors.");
}

QString verdictName(Goal goal, bool isReached)
{
    if (goal == Goal::Connected)
        return isReached ? Tr::tr("Connected") : Tr::tr("Not connected");
    return isReached ? Tr::tr("Playable") : Tr::tr("Not playable");
}

QString goalKey(Goal goal)
{
    if (goal == Goal::Automatic)
        return {};
    return goal == Goal::Exit ? "exit" : "connected";
}

} // namespace mapwright
