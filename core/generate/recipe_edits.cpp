#include "core/generate/recipe_edits.h"

#include "core/base/tr.h"
#include "core/edit/hand_work.h"
#include "core/generate/recipe_runner.h"

#include <ranges>

namespace mapwright {

qsizetype insertStep(Recipe& recipe, const GeneratorInfo& generator,
                     const GeneratorRegistry& generators)
{
    const auto goesBefore = [&](const Step& other) {
        const GeneratorRegistry::Entry* entry = generators.find(other);
        if (generator.kind == GeneratorInfo::Kind::Shaping)
            return entry && entry->info.kind == GeneratorInfo::Kind::Finishing;
        return other.generator == repairGeneratorId && generator.id != repairGeneratorId;
    };
    qsizetype place = recipe.steps.size();
    while (place > 0 && goesBefore(recipe.steps[place - 1]))
        --place;
    appendStep(recipe, generator);
    recipe.steps.move(recipe.steps.size() - 1, place);
    return place;
}

bool hasRepairStep(const Recipe& recipe)
{
    return std::ranges::any_of(recipe.steps, [](const Step& step) {
        return step.enabled && step.generator == repairGeneratorId;
    });
}

QStringList outdatedSteps(const Recipe& recipe, const GeneratorRegistry& generators)
{
    QStringList names;
    for (const Step& step : recipe.steps) {
        const GeneratorRegistry::Entry* entry = generators.find(step);
        if (step.enabled && entry && entry->info.version != step.version)
            names.append(entry->info.name);
    }
    names.removeDuplicates();
    return names;
}

void forgetRun(Level& level)
{
    level.generation.history.runs.removeIf(
        [&](const RunRecord& run) { return run.seed == level.recipe.seed; });
}

QList<SetAside> setAsideWork(const Level& level)
{
    QList<SetAside> work;
    const auto workOf = [&](quint64 seed) -> SetAside& {
        SetAside* known = findBy(work, &SetAside::seed, seed);
        return known ? *known : work.emplace_back(SetAside{seed});
    };
    for (const RunRecord& run : level.generation.history.runs | std::views::reverse)
        workOf(run.seed);
    for (const Retouch& retouch : level.recipe.retouches) {
        if (retouch.isMove)
            continue;
        SetAside& counts = workOf(retouch.levelSeed);
        ++(retouch.repair ? counts.repairs : counts.rerolls);
    }
    for (const IntendedProblem& mark : level.rules.intended)
        ++workOf(mark.levelSeed).marks;
    work.removeIf([&](const SetAside& each) {
        return each.seed == level.recipe.seed || each == SetAside{each.seed};
    });
    return work;
}

QString describe(const SetAside& work)
{
    QStringList parts;
    if (work.repairs > 0)
        parts.append(Tr::tr("%n repair(s)", nullptr, int(work.repairs)));
    if (work.rerolls > 0)
        parts.append(Tr::tr("%n rerolled selection(s)", nullptr, int(work.rerolls)));
    if (work.marks > 0)
        parts.append(Tr::tr("%n problem(s) marked as intended", nullptr, int(work.marks)));
    return Tr::tr("Your work on seed %1 is set aside (%2). It returns with that seed.")
        .arg(QString::number(work.seed), parts.join(", "));
}

void discardSetAsideWork(Level& level, quint64 seed)
{
    level.recipe.retouches.removeIf([&](const Retouch& each) { return each.levelSeed == seed; });
    level.rules.intended.removeIf(
        [&](const IntendedProblem& each) { return each.levelSeed == seed; });
}

} // namespace mapwright
