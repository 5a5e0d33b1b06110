#include "core/search/candidate.h"

#include "core/analysis/world_check.h"
#include "core/generate/recipe_runner.h"
#include "core/generate/world_run.h"

namespace mapwright {

namespace {

RunOptions stoppedBy(const StopToken& stop)
{
    return {.progress = [&stop](double) { return !stop.isRequested || !stop.isRequested(); }};
}

void setUnplayable(SeedResult& result, const QString& headline, const Report& report)
{
    result.verdict = SeedVerdict::Unplayable;
    result.reason = headline + u' ' + report.problems.first().message;
    result.cell = report.problems.first().cell;
}

} // namespace

Recipe Candidate::appliedTo(Recipe recipe) const
{
    recipe.seed = seed;
    if (Step* changed = step.isEmpty() ? nullptr : findBy(recipe.steps, &Step::id, step))
        changed->parameters[parameter] = value;
    return recipe;
}

SearchSpace::SearchSpace(Project project, Level level, GeneratorRegistry generators, InUse inUse)
    : m_project(std::move(project)), m_level(std::move(level)), m_generators(std::move(generators)),
      m_inUse(inUse), m_metrics(metricInfos(m_project.legend, m_level.rules.movement.view))
{
}

Level SearchSpace::generate(const Candidate& candidate, const StopToken& stop) const
{
    Level level = m_level;
    level.recipe = candidate.appliedTo(level.recipe);
    if (m_inUse == InUse::Kept && level.recipe == m_level.recipe)
        return level;
    adoptBase(level, runRecipe(m_project, level, m_generators, stoppedBy(stop)));
    return level;
}

bool SearchSpace::needsProject() const
{
    return !m_together.isEmpty() ||
           (m_project.world.contains(m_level.id) && m_project.level(m_level.id));
}

std::pair<Level, Report> SearchSpace::generateAndCheck(const Candidate& candidate,
                                                       const StopToken& stop) const
{
    if (!needsProject()) {
        const Level level = generate(candidate, stop);
        return {level, checkLevel(m_project, level, stop)};
    }
    const Project project = generateProject(candidate, stop);
    const Level& level = *project.level(m_level.id);
    return {level, project.world.contains(level.id)
                       ? *checkWorld(project, stop).levels.value(level.id)
                       : checkLevel(project, level, stop)};
}

SeedResult SearchSpace::evaluate(const Candidate& candidate, const StopToken& stop) const
{
    SeedResult result{candidate};
    result.values.resize(m_metrics.size());
    try {
        if (needsProject()) {
            evaluateInProject(result, stop);
        } else {
            const auto [level, report] = generateAndCheck(candidate, stop);
            measure(result, level, report, stop);
        }
    } catch (const GenerationError& error) {
        result.reason = error.message();
        result.cell = error.cell();
    }
    return result;
}

Project SearchSpace::generateProject(const Candidate& candidate, const StopToken& stop) const
{
    Project project = m_project;
    Level& level = *project.level(m_level.id);
    if (m_together.isEmpty()) {
        level = generate(candidate, stop);
        joinLevels(project, {m_level.id}, m_generators);
        return project;
    }
    level = m_level;
    level.recipe = candidate.appliedTo(level.recipe);
    adoptRuns(project,
              runLevels(project, m_together, candidate.seed, m_generators, stoppedBy(stop)),
              m_generators);
    return project;
}

void SearchSpace::evaluateInProject(SeedResult& result, const StopToken& stop) const
{
    const Project project = generateProject(result.candidate, stop);
    const WorldReport world = checkWorld(project, stop);
    const auto reportOf = [&](const Level& level) {
        return world.levels.contains(level.id) ? *world.levels.value(level.id)
                                               : checkLevel(project, level, stop);
    };
    const Level& own = *project.level(m_level.id);
    Report report = reportOf(own);
    if (world.levels.contains(own.id))
        report.pathLength = world.pathLength;
    measure(result, own, report, stop);
    if (!m_together.isEmpty() && !world.levels.isEmpty())
        result.goal = world.goal;
    for (const Level& level : project.levels) {
        if (result.verdict != SeedVerdict::Playable)
            return;
        if (!world.levels.contains(level.id) && m_together.isEmpty())
            continue;
        if (const Report other = reportOf(level); !other.isOk()) {
            setUnplayable(result, level.name + u':', other);
            // The cell would be taken for one of the searched level.
            if (m_together.isEmpty())
                result.cell.reset();
        }
    }
}

void SearchSpace::measure(SeedResult& result, const Level& level, const Report& report,
                          const StopToken& stop) const
{
    const Metrics metrics = measureLevel(m_project.legend, level, report, stop);
    std::ranges::transform(m_metrics, result.values.begin(),
                           [&](const MetricInfo& info) { return metrics.value(info.key); });
    result.verdict = SeedVerdict::Playable;
    result.goal = report.goal;
    if (!report.isOk())
        setUnplayable(result, headlineOf(report), report);
}

Metrics SearchSpace::named(const SeedResult& result) const
{
    Metrics metrics;
    for (const MetricInfo& info : metricInfos(m_project.legend))
        metrics.insert(info.key, std::nullopt);
    for (qsizetype index = 0; index < m_metrics.size(); ++index)
        metrics.insert(m_metrics[index].key, result.values[index]);
    return metrics;
}

} // namespace mapwright
