#pragma once

#include "core/analysis/metrics.h"
#include "core/generate/generator_registry.h"
#include "core/model/project.h"

namespace mapwright {

/// The input for one run of a recipe: a seed, and optionally one changed parameter.
struct MAPWRIGHT_EXPORT Candidate {
    quint64 seed = 1;
    /// The id of the step whose parameter is changed, or empty.
    QString step;
    QString parameter;
    QVariant value;

    Recipe appliedTo(Recipe recipe) const;

    bool operator==(const Candidate&) const = default;
};

/// The outcome for one candidate. Playable means that the level meets its goal, whichever that is.
enum class SeedVerdict { Playable, Unplayable, NotGenerated };

struct SeedResult {
    Candidate candidate;
    SeedVerdict verdict = SeedVerdict::NotGenerated;
    /// The values of SearchSpace::metrics(). A list needs much less memory than Metrics.
    /// All values are unset if no level was generated.
    QList<std::optional<double>> values;
    /// The headline and first error of the checks, or why generation failed. Empty if the level
    /// passes.
    QString reason;
    std::optional<QPoint> cell;
    /// The goal that the level was checked against. Automatic if no level was generated.
    Goal goal = Goal::Automatic;

    bool operator==(const SeedResult&) const = default;
};

/// A snapshot of a level, with its paint and locks, on which to try candidates. Any number of
/// threads may use one at once.
class MAPWRIGHT_EXPORT SearchSpace {
public:
    /// The level to use for the candidate that matches the level's current recipe.
    enum class InUse {
        /// The result of running the recipe, as for any other candidate.
        Regenerated,
        /// The existing level. It may differ from a new run if a prefab or a generator has changed.
        Kept,
    };

    SearchSpace(Project project, Level level, GeneratorRegistry generators,
                InUse inUse = InUse::Regenerated);

    /// Makes each candidate generate all these levels, as runLevels() does. The verdict and the
    /// length of the path are then the world's, and the other metrics those of level().
    void generateTogether(const QList<int>& levelIds) { m_together = levelIds; }

    const Project& project() const { return m_project; }
    const Level& level() const { return m_level; }
    /// Returns the metrics that mean something in the view of the level.
    const QList<MetricInfo>& metrics() const { return m_metrics; }

    /// Returns the level that a reroll with `candidate` would produce. Throws like runRecipe().
    Level generate(const Candidate& candidate, const StopToken& stop = {}) const;

    /// Returns that level with its complete report, as part of its world if it has one.
    std::pair<Level, Report> generateAndCheck(const Candidate& candidate,
                                              const StopToken& stop = {}) const;

    /// Generates, checks and measures a level, as part of its world if it has one. A
    /// GenerationError is returned as a normal result. Throws Error if the recipe cannot run with
    /// any seed, and Cancelled if it is cancelled.
    SeedResult evaluate(const Candidate& candidate, const StopToken& stop = {}) const;

    /// Returns a result's values by metric key, with those of the other view unset.
    Metrics named(const SeedResult& result) const;

private:
    bool needsProject() const;
    /// Returns the project after a reroll with `candidate`. The level must be one of the project's.
    Project generateProject(const Candidate& candidate, const StopToken& stop) const;
    void evaluateInProject(SeedResult& result, const StopToken& stop) const;
    void measure(SeedResult& result, const Level& level, const Report& report,
                 const StopToken& stop) const;

    Project m_project;
    Level m_level;
    GeneratorRegistry m_generators;
    InUse m_inUse;
    QList<MetricInfo> m_metrics;
    QList<int> m_together;
};

} // namespace mapwright
