#include "core/generate/needed_size.h"

#include "core/base/guarded.h"
#include "core/base/limits.h"
#include "core/generate/stage_runner.h"
#include "core/prefabs/prefab_set.h"

namespace mapwright {

QSize sizeToFit(const Project& project, const Level& level, const Recipe& recipe,
                const GeneratorRegistry& generators)
{
    QSize size = level.size;
    for (const Step& step : recipe.steps) {
        const GeneratorRegistry::Entry* entry =
            step.enabled && !step.area ? generators.find(step) : nullptr;
        if (!entry || !entry->generator)
            continue;
        try {
            guarded([&] {
                const QVariantMap parameters = checkedParameters(step, entry->info, project.legend);
                size = size.expandedTo(entry->generator->neededSize(
                    parameters, project.legend, PrefabSet::of(parameters).from(project.prefabs),
                    level.rules.movement));
            });
        } catch (const Error&) {
            continue; // The run reports it, with the step's name.
        }
    }
    return size.boundedTo({limits::levelSide, limits::levelSide});
}

QSize sizeAfterChange(const Project& project, const Level& level, const Recipe& before,
                      const GeneratorRegistry& generators)
{
    if (level.recipe.steps == before.steps || level.fill)
        return level.size;
    const QSize needed = sizeToFit(project, level, level.recipe, generators);
    return needed == level.size || sizeToFit(project, level, before, generators) == level.size
               ? needed
               : level.size;
}

} // namespace mapwright
