#include "editor/features/world/level_verdicts.h"

namespace mapwright {

QHash<int, LevelVerdict> levelVerdictsOf(const Workspace& workspace, const LiveCheck& check)
{
    QHash<int, LevelVerdict> verdicts;
    for (const OtherLevelsCheck::Failure& failure : check.otherFailures())
        verdicts[failure.levelId] = {false, failure.headline};
    if (const Report* report = check.report(); report && !report->isOk())
        verdicts[workspace.level().id] = {false, headlineOf(*report)};
    const WorldReport* world = check.world();
    if (!world)
        return verdicts;
    for (auto level = world->levels.cbegin(); level != world->levels.cend(); ++level) {
        const Report& report = **level;
        verdicts[level.key()] = {report.isOk(), report.isOk() ? QString() : headlineOf(report),
                                 level.key() == world->startLevel,
                                 world->goal == Goal::Exit && level.key() == world->exitLevel};
    }
    return verdicts;
}

} // namespace mapwright
