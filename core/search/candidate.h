#pragma once

#include "core/analysis/metrics.h"
#include "core/generate/generator_registry.h"
#include "core/model/project.h"

namespace mapwright {

/// One way to run a recipe: with this seed, and perhaps one parameter changed.
struct MAPWRIGHT_EXPORT Candidate {
    quint64 seed = 1;
    /// The id of the step whose parameter is changed, or empty.
    QString step;
    QString parameter;
    QVariant value;

    Recipe appliedTo(Recipe recipe) const;

    bool operator==(const Candidate&) const = default;
};

/// Playable stands for whichever goal the level has.
enum class SeedVerdict { Playable, Unplayable, NotGenerated };

struct SeedResult {
    Candidate candidate;
    SeedVerdict verdict = SeedVerdict::NotGenerated;
    /// In the order of metricInfos(), which takes a fraction of the memory that Metrics would.
    /// All are unset if there is no level.
    QList<std::optional<double>> values;
    /// The checks' headline and first error, or why there is no level. Empty if it passes.
    QString reason;
    std::optional<QPoint> cell;
    /// What the level was held to. Automatic if there is no level.
    Goal goal = Goal::Automatic;

    bool operator==(const SeedResult&) const = default;
};

/// A snapshot of a level, with its paint and locks, on which to try candidates. Any number of
/// threads may use one at once.
class MAPWRIGHT_EXPORT SearchSpace {
public:
    /// What stands for the candidate that the level already has.
    enum class InUse {
        /// The result of its recipe, as for any other.
        Regenerated,
        /// The level as it is, which may differ: a prefab or a generator may have changed since.
        Kept,
    };

    SearchSpace(Project project, Level level, GeneratorRegistry generators,
                InUse inUse = InUse::Regenerated);

    const Project& project() const { return m_project; }
    const Level& level() const { return m_level; }
    const QList<MetricInfo>& metrics() const { return m_metrics; }

    /// The level as a reroll would leave it. Throws like runRecipe().
    Level generate(const Candidate& candidate, const StopToken& stop = {}) const;

    /// Generates, checks and measures. A GenerationError is a result like any other. Throws Error
    /// if the recipe cannot be run whatever the seed, and Cancelled.
    SeedResult evaluate(const Candidate& candidate, const StopToken& stop = {}) const;

    /// A result's values under their keys.
    Metrics named(const SeedResult& result) const;

private:
    Project m_project;
    Level m_level;
    GeneratorRegistry m_generators;
    InUse m_inUse;
    QList<MetricInfo> m_metrics;
};

} // namespace mapwright
