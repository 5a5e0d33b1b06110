#pragma once

#include "core/search/candidate.h"

/// Filtering and sorting of results. A metric is identified by its index in SearchSpace::metrics().
namespace mapwright {

/// Returns the index of the metric with that key, ignoring case. If the key is unknown, throws an
/// Error that lists the available metrics.
MAPWRIGHT_EXPORT qsizetype requireMetric(const QList<MetricInfo>& metrics, const QString& key);

struct MAPWRIGHT_EXPORT Condition {
    enum class Relation { AtLeast, AtMost, Above, Below, Equal, Unequal };

    qsizetype metric = 0;
    Relation relation = Relation::AtLeast;
    double number = 0;

    /// Parses a text such as `rooms>=4`. Throws Error if the text is invalid.
    static Condition parse(const QString& text, const QList<MetricInfo>& metrics);

    /// Returns true if the result meets the condition. Returns false if it has no value for the
    /// metric.
    bool holdsFor(const SeedResult& result) const;

    bool operator==(const Condition&) const = default;
};

struct MAPWRIGHT_EXPORT SeedQuery {
    QList<Condition> conditions;
    bool isPlayableOnly = false;
    /// The metric to sort by. If unset, results are sorted by seed.
    std::optional<qsizetype> sortMetric;
    /// The sort direction of the metric. For equal values, the lower seed always comes first.
    bool isAscending = false;

    bool matches(const SeedResult& result) const;
    /// Returns true if `one` sorts before `other`. Results without a value come last.
    bool isBefore(const SeedResult& one, const SeedResult& other) const;
};

/// The first `length` results in a query's order. Memory use does not grow with the other results.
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
