#include "core/search/query.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace mapwright {

qsizetype requireMetric(const QList<MetricInfo>& metrics, const QString& key)
{
    QStringList keys;
    for (const MetricInfo& metric : metrics)
        keys.append(metric.key);
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        const auto found = std::ranges::find_if(std::as_const(keys), [&](const QString& known) {
            return known.compare(key.trimmed(), sensitivity) == 0;
        });
        if (found != keys.cend())
            return found - keys.cbegin();
    }
    throw Error(
        Tr::tr("There is no metric \"%1\"; there are %2").arg(key.trimmed(), keys.join(", ")));
}

Condition Condition::parse(const QString& text, const QList<MetricInfo>& metrics)
{
    static const QRegularExpression form(R"(\A([^<>=!]+)([<>=!]+)([^<>=!]+)\z)");
    static const QHash<QString, Relation> relations{
        {">=", Relation::AtLeast}, {"<=", Relation::AtMost}, {">", Relation::Above},
        {"<", Relation::Below},    {"=", Relation::Equal},   {"==", Relation::Equal},
        {"!=", Relation::Unequal}};
    const QRegularExpressionMatch parts = form.match(text);
    bool isNumber = false;
    const double number = parts.captured(3).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number) || !relations.contains(parts.captured(2))) {
        throw Error(Tr::tr("\"%1\" is not a condition: write a metric, one of >= <= > < = != and a "
                           "number, in quotes, such as 'rooms>=4'")
                        .arg(text));
    }
    return {requireMetric(metrics, parts.captured(1)), relations[parts.captured(2)], number};
}

bool Condition::holdsFor(const SeedResult& result) const
{
    const std::optional<double> value = result.values.value(metric);
    if (!value)
        return false;
    switch (relation) {
    case Relation::AtLeast:
        return *value >= number;
    case Relation::AtMost:
        return *value <= number;
    case Relation::Above:
        return *value > number;
    case Relation::Below:
        return *value < number;
    case Relation::Equal:
        return *value == number;
    case Relation::Unequal:
        return *value != number;
    }
    return false;
}

bool SeedQuery::matches(const SeedResult& result) const
{
    return (!isPlayableOnly || result.verdict == SeedVerdict::Playable) &&
           std::ranges::all_of(conditions,
                               [&](const Condition& each) { return each.holdsFor(result); });
}

bool SeedQuery::isBefore(const SeedResult& one, const SeedResult& other) const
{
    const std::optional<double> first = one.values.value(sortMetric.value_or(-1));
    const std::optional<double> second = other.values.value(sortMetric.value_or(-1));
    if (first == second)
        return one.candidate.seed < other.candidate.seed;
    if (!first || !second)
        return first.has_value();
    return isAscending ? *first < *second : *first > *second;
}

void Shortlist::add(const SeedResult& result)
{
    m_results.append(result);
    if (m_results.size() / 2 > m_length)
        sorted();
}

const QList<SeedResult>& Shortlist::sorted()
{
    std::ranges::sort(m_results, std::bind_front(&SeedQuery::isBefore, &m_query));
    m_results.resize(std::min(m_results.size(), m_length));
    return m_results;
}

} // namespace mapwright
