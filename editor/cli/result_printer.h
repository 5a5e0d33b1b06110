#pragma once

#include "core/search/query.h"

namespace mapwright::cli {

/// Prints search results as they arrive, one per line, as a table or as one JSON array.
class ResultPrinter {
public:
    /// A table shows the default metrics and the metrics in `query`. `space` must outlive the
    /// printer.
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
    /// The last JSON line, held back until it is known whether a comma follows.
    QString m_waiting;
};

} // namespace mapwright::cli
