#pragma once

#include "core/search/candidate.h"

#include <array>
#include <span>

/// What a recipe tends to produce.
namespace mapwright {

/// How many results have each verdict.
struct VerdictCounts {
    std::array<qint64, 3> counts{};
    /// Connected if any level was held to that.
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
/// Such as "7 of 10 playable", or "7 of 10 connected".
MAPWRIGHT_EXPORT QString passedText(const VerdictCounts& counts);
/// Such as "Playable: 7. Not playable: 2. Not generated: 1."
MAPWRIGHT_EXPORT QString countsText(const VerdictCounts& counts);
MAPWRIGHT_EXPORT QString verdictName(SeedVerdict verdict, Goal goal);

/// Equal steps between round numbers: a chart's axis, or a histogram's bins.
struct MAPWRIGHT_EXPORT Steps {
    /// The first edge is this many steps from 0.
    qint64 offset = 0;
    double size = 1;
    int count = 1;

    /// About `wanted` steps, and no more than that and one, none smaller than `smallest`. The first
    /// holds `minimum`, and the last `maximum`.
    static Steps covering(double minimum, double maximum, int wanted, double smallest);

    /// Where a step begins: the number that one would get by typing it.
    double edge(int step) const;
    /// A step holds its own edge, and not the next one's.
    int stepOf(double value) const;
};

/// The values that results have for one metric.
struct MAPWRIGHT_EXPORT Distribution {
    Distribution(std::span<const SeedResult> results, qsizetype metric);

    /// The upper of the two in the middle. Unset if no result has a value.
    std::optional<double> median() const;
    Steps steps(int wanted) const;

    /// In ascending order.
    std::vector<double> values;
    bool areWhole = true;
    /// The results that have no value.
    VerdictCounts without;
};

/// A tally for each of the steps, which must cover the values.
MAPWRIGHT_EXPORT QList<VerdictCounts> histogram(std::span<const SeedResult> results,
                                                qsizetype metric, const Steps& steps);

} // namespace mapwright
