#include "core/search/candidate.h"

#include "core/generate/recipe_runner.h"

namespace mapwright {

Recipe Candidate::appliedTo(Recipe recipe) const
{
    recipe.seed = seed;
    if (Step* changed = step.isEmpty() ? nullptr : findBy(recipe.steps, &Step::id, step))
        changed->parameters[parameter] = value;
    return recipe;
}

SearchSpace::SearchSpace(Project project, Level level, GeneratorRegistry generators, InUse inUse)
    : m_project(std::move(project)), m_level(std::move(level)), m_generators(std::move(generators)),
      m_inUse(inUse), m_metrics(metricInfos(m_project.legend))
{
}

Level SearchSpace::generate(const Candidate& candidate, const StopToken& stop) const
{
    Level level = m_level;
    level.recipe = candidate.appliedTo(level.recipe);
    if (m_inUse == InUse::Kept && level.recipe == m_level.recipe)
        return level;
    const RunOptions options{
        .progress = [&](double) { return !stop.isRequested || !stop.isRequested(); }};
    adoptBase(level, runRecipe(m_project, level, m_generators, options));
    return level;
}

SeedResult SearchSpace::evaluate(const Candidate& candidate, const StopToken& stop) const
{
    SeedResult result{candidate};
    result.values.resize(m_metrics.size());
    try {
        const Level level = generate(candidate, stop);
        const Report report = checkLevel(m_project, level, stop);
        const Metrics metrics = measureLevel(m_project.legend, level, report, stop);
        std::ranges::transform(m_metrics, result.values.begin(),
                               [&](const MetricInfo& info) { return metrics.value(info.key); });
        result.verdict = report.isOk() ? SeedVerdict::Playable : SeedVerdict::Unplayable;
        result.goal = report.goal;
        if (!report.isOk()) {
            result.reason = headlineOf(report) + u' ' + report.problems.first().message;
            result.cell = report.problems.first().cell;
        }
    } catch (const GenerationError& error) {
        result.reason = error.message();
        result.cell = error.cell();
    }
    return result;
}

Metrics SearchSpace::named(const SeedResult& result) const
{
    Metrics metrics;
    for (qsizetype index = 0; index < m_metrics.size(); ++index)
        metrics.insert(m_metrics[index].key, result.values[index]);
    return metrics;
}

} // namespace mapwright
