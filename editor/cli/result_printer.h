#pragma once

#include "core/search/query.h"

namespace mapwright::cli {

/// Prints a search's results as they come, a line each: as a table, or as one JSON array.
class ResultPrinter {
public:
    /// A table has the usual metrics and those that `query` names. `space` must outlive this.
    ResultPrinter(const SearchSpace& space, const SeedQuery& query, quint64 maxSeed, bool isJson);

    void add(const SeedResult& result);
    void finish();

private:
    QString tableRow(const QString& seed, const QString& verdict,
                     const std::function<QString(qsizetype)>& cellOf) const;
    QString tableLine(const SeedResult& result) const;
    QString jsonLine(const SeedResult& result) const;

    const SearchSpace& m_space;
    bool m_isJson;
    qsizetype m_seedWidth;
    QList<qsizetype> m_columns;
    bool m_hasStarted = false;
    /// A line of JSON waits until it is known whether a comma follows.
    QString m_waiting;
};

} // namespace mapwright::cli
