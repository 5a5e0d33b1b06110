#pragma once

#include "core/search/candidate.h"

/// Which results to show, and in what order. A metric goes by its place in metricInfos().
namespace mapwright {

/// Letter case does not matter. Throws Error, naming the metrics there are.
MAPWRIGHT_EXPORT qsizetype requireMetric(const QList<MetricInfo>& metrics, const QString& key);

struct MAPWRIGHT_EXPORT Condition {
    enum class Relation { AtLeast, AtMost, Above, Below, Equal, Unequal };

    qsizetype metric = 0;
    Relation relation = Relation::AtLeast;
    double number = 0;

    /// From a text such as `rooms>=4`. Throws Error.
    static Condition parse(const QString& text, const QList<MetricInfo>& metrics);

    /// Never if the result has no value for the metric.
    bool holdsFor(const SeedResult& result) const;

    bool operator==(const Condition&) const = default;
};

struct MAPWRIGHT_EXPORT SeedQuery {
    QList<Condition> conditions;
    bool isPlayableOnly = false;
    /// By seed if unset.
    std::optional<qsizetype> sortMetric;
    /// Of the metric. The lower seed comes first either way.
    bool isAscending = false;

    bool matches(const SeedResult& result) const;
    /// Results without a value come last.
    bool isBefore(const SeedResult& one, const SeedResult& other) const;
};

/// Keeps the first results in a query's order, in memory that does not grow with the rest.
class MAPWRIGHT_EXPORT Shortlist {
public:
    Shortlist(SeedQuery query, qsizetype length) : m_query(std::move(query)), m_length(length) {}

    void add(const SeedResult& result);
    const QList<SeedResult>& sorted();

private:
    SeedQuery m_query;
    qsizetype m_length;
    QList<SeedResult> m_results;
};

} // namespace mapwright
