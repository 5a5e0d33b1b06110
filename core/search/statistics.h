#pragma once

#include "core/search/candidate.h"

#include <array>
#include <span>

/// Statistics about the results of a recipe.
namespace mapwright {

/// The number of results with each verdict.
struct VerdictCounts {
    std::array<qint64, 3> counts{};
    /// Connected if any level was checked against that goal, otherwise Exit.
    Goal goal = Goal::Exit;

    void add(const SeedResult& result)
    {
        add(result.verdict);
        if (result.goal == Goal::Connected)
            goal = Goal::Connected;
    }
    void add(SeedVerdict verdict) { ++counts[std::size_t(verdict)]; }
    qint64 of(SeedVerdict verdict) const { return counts[std::size_t(verdict)]; }
    qint64 total() const { return counts[0] + counts[1] + counts[2]; }

    bool operator==(const VerdictCounts&) const = default;
};

MAPWRIGHT_EXPORT VerdictCounts countVerdicts(std::span<const SeedResult> results);
/// Returns a text such as "7 of 10 playable" or "7 of 10 connected".
MAPWRIGHT_EXPORT QString passedText(const VerdictCounts& counts);
/// Returns a text such as "Playable: 7. Not playable: 2. Not generated: 1."
MAPWRIGHT_EXPORT QString countsText(const VerdictCounts& counts);
MAPWRIGHT_EXPORT QString verdictName(SeedVerdict verdict, Goal goal);

/// Equal steps between round numbers: a chart's axis, or a histogram's bins.
struct MAPWRIGHT_EXPORT Steps {
    /// The first edge is this many steps from 0.
    qint64 offset = 0;
    double size = 1;
    int count = 1;

    /// Returns about `wanted` steps, and at most `wanted` + 1, with a size of at least `smallest`.
    /// The first step contains `minimum`, and the last contains `maximum`.
    static Steps covering(double minimum, double maximum, int wanted, double smallest);

    /// Returns the lower edge of a step, rounded so that it equals the same number typed as a
    /// decimal.
    double edge(int step) const;
    /// Returns the step that contains `value`. A step includes its lower edge, but not its upper
    /// edge.
    int stepOf(double value) const;
};

/// The values that results have for one metric.
struct MAPWRIGHT_EXPORT Distribution {
    Distribution(std::span<const SeedResult> results, qsizetype metric);

    /// Returns the median, using the upper middle value if the count is even. Returns nothing if no
    /// result has a value.
    std::optional<double> median() const;
    Steps steps(int wanted) const;

    /// In ascending order.
    std::vector<double> values;
    bool areIntegers = true;
    /// The results that have no value.
    VerdictCounts without;
};

/// Returns the verdict counts for each of `steps`, which must cover all values.
MAPWRIGHT_EXPORT QList<VerdictCounts> histogram(std::span<const SeedResult> results,
                                                qsizetype metric, const Steps& steps);

} // namespace mapwright
