#include "editor/features/world/level_verdicts.h"

namespace mapwright {

QHash<int, LevelVerdict> levelVerdictsOf(const Workspace& workspace, const LiveCheck& check)
{
    QHash<int, LevelVerdict> verdicts;
    for (const OtherLevelsCheck::Failure& failure : check.otherLevels().failures())
        verdicts[failure.levelId] = {false, failure.headline};
    if (const Report* report = check.report())
        verdicts[workspace.level().id] = {report->isOk(), verdictOf(report).sentence};
    return verdicts;
}

} // namespace mapwright
