#include "editor/features/world/level_verdicts.h"

namespace mapwright {

QHash<int, LevelVerdict> levelVerdictsOf(const Workspace& workspace, const LiveCheck& check)
{
    QHash<int, LevelVerdict> verdicts;
    if (const WorldReport* world = check.world()) {
        for (const auto& [id, report] : world->levels.asKeyValueRange())
            verdicts[id] = {report->isOk(), report->isOk() ? headlineOf(*report)
                                                           : report->problems.first().message};
    }
    for (const OtherLevelsCheck::Failure& failure : check.otherFailures())
        verdicts[failure.levelId] = {false, failure.headline};
    if (const Report* report = check.report(); report && !report->isInWorld)
        verdicts[workspace.level().id] = {report->isOk(), verdictOf(report, nullptr).sentence};
    return verdicts;
}

} // namespace mapwright
