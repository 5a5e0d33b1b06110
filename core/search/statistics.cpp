#include "core/search/statistics.h"

#include "core/base/tr.h"

namespace mapwright {

VerdictCounts countVerdicts(std::span<const SeedResult> results)
{
    VerdictCounts counts;
    for (const SeedResult& result : results)
        counts.add(result);
    return counts;
}

QString passedText(const VerdictCounts& counts)
{
    return (counts.goal == Goal::Connected ? Tr::tr("%1 of %2 connected")
                                           : Tr::tr("%1 of %2 playable"))
        .arg(counts.of(SeedVerdict::Playable))
        .arg(counts.total());
}

QString countsText(const VerdictCounts& counts)
{
    QStringList parts;
    for (const SeedVerdict verdict :
         {SeedVerdict::Playable, SeedVerdict::Unplayable, SeedVerdict::NotGenerated})
        parts << Tr::tr("%1: %2.").arg(verdictName(verdict, counts.goal)).arg(counts.of(verdict));
    return parts.join(u' ');
}

QString verdictName(SeedVerdict verdict, Goal goal)
{
    return verdict == SeedVerdict::NotGenerated
               ? Tr::tr("Not generated")
               : verdictName(goal, verdict == SeedVerdict::Playable);
}

Steps Steps::covering(double minimum, double maximum, int wanted, double smallest)
{
    const double exact = std::max((maximum - minimum) / wanted, smallest);
    const double power = std::pow(10, std::floor(std::log10(exact)));
    Steps steps;
    for (const int factor : {10, 5, 2, 1}) {
        if (factor * power >= exact)
            steps.size = factor * power;
    }
    steps.offset = steps.stepOf(minimum);
    steps.count = steps.stepOf(maximum) + 1;
    return steps;
}

double Steps::edge(int step) const
{
    return std::round(double(offset + step) * size * 1e6) / 1e6;
}

int Steps::stepOf(double value) const
{
    // Division alone would put 0.3 below the third step of 0.1.
    const int nearest = int(std::llround(value / size) - offset);
    return value < edge(nearest) ? nearest - 1 : nearest;
}

Distribution::Distribution(std::span<const SeedResult> results, qsizetype metric)
{
    for (const SeedResult& result : results) {
        if (const std::optional<double> value = result.values.value(metric)) {
            values.push_back(*value);
            areIntegers = areIntegers && *value == std::floor(*value);
        } else {
            without.add(result.verdict);
        }
    }
    std::ranges::sort(values);
}

std::optional<double> Distribution::median() const
{
    return values.empty() ? std::nullopt : std::optional(values[values.size() / 2]);
}

Steps Distribution::steps(int wanted) const
{
    constexpr double finest = 1e-4;
    return values.empty()
               ? Steps()
               : Steps::covering(values.front(), values.back(), wanted, areIntegers ? 1 : finest);
}

QList<VerdictCounts> histogram(std::span<const SeedResult> results, qsizetype metric,
                               const Steps& steps)
{
    QList<VerdictCounts> bins(steps.count);
    for (const SeedResult& result : results) {
        if (const std::optional<double> value = result.values.value(metric))
            bins[steps.stepOf(*value)].add(result.verdict);
    }
    return bins;
}

} // namespace mapwright
