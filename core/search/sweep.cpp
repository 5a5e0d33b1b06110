#include "core/search/sweep.h"

namespace mapwright {

namespace {

/// Centres the sweep on `value`, because the ends of the full range rarely produce a useful level.
void centreSweepOn(Sweep& sweep, double value)
{
    const Parameter& parameter = sweep.parameter;
    const double radius =
        parameter.type == Parameter::Type::Share ? 10 : 2 * std::max(std::round(value / 4), 1.0);
    const double width = std::min<double>(2 * radius, parameter.maximum - parameter.minimum);
    sweep.from = std::clamp<double>(value - radius, parameter.minimum, parameter.maximum - width);
    sweep.to = sweep.from + width;
}

} // namespace

bool Sweep::isNumeric() const
{
    return parameter.type == Parameter::Type::Integer || parameter.type == Parameter::Type::Share;
}

QVariantList Sweep::values() const
{
    if (parameter.type == Parameter::Type::Flag)
        return {false, true};
    QVariantList all;
    for (const Parameter::Choice& choice : parameter.choices)
        all.append(choice.key);
    for (int index = 0; isNumeric() && index < count; ++index) {
        const double exact =
            std::clamp<double>(std::lerp(from, to, index / std::max(count - 1.0, 1.0)),
                               parameter.minimum, parameter.maximum);
        const QVariant value = parameter.type == Parameter::Type::Integer
                                   ? QVariant(qRound(exact))
                                   : QVariant(std::round(exact * 10) / 10);
        if (!all.contains(value))
            all.append(value);
    }
    return all;
}

QList<Candidate> Sweep::candidates(SeedRange seeds) const
{
    const QVariantList swept = values();
    QList<Candidate> all;
    for (quint64 index = 0; index <= seeds.span(); ++index) {
        for (const QVariant& value : swept)
            all.append({seeds.first + index, step, parameter.key, value});
    }
    return all;
}

QList<Sweep> possibleSweeps(const Recipe& recipe, const GeneratorRegistry& generators)
{
    QList<Sweep> sweeps;
    for (const Step& step : recipe.steps) {
        const GeneratorRegistry::Entry* entry = generators.find(step);
        if (!entry || !step.enabled)
            continue;
        for (const Parameter& parameter : entry->info.parameters) {
            if (parameter.dependsOnLegend())
                continue;
            Sweep& sweep = sweeps.emplace_back(Sweep{step.id, parameter});
            if (sweep.isNumeric())
                centreSweepOn(
                    sweep, step.parameters.value(parameter.key, parameter.defaultValue).toDouble());
        }
    }
    return sweeps;
}

} // namespace mapwright
