#include "editor/cli/result_printer.h"

#include "editor/cli/console.h"

namespace mapwright::cli {

ResultPrinter::ResultPrinter(const SearchSpace& space, const SeedQuery& query, quint64 maxSeed,
                             bool isJson)
    : m_space(space), m_isJson(isJson),
      m_seedWidth(std::max<qsizetype>(QString::number(maxSeed).size(), 4))
{
    const QStringList keys =
        space.level().rules.movement.isSideView()
            ? QStringList{"footholds",   "path_length",  "jumps",   "hardest_jump",
                          "tight_jumps", "longest_fall", "climbing"}
            : QStringList{"regions",   "walkable", "openness",     "path_length",
                          "dead_ends", "loops",    "choke_points", "rooms"};
    for (const QString& key : keys)
        m_columns.append(requireMetric(space.metrics(), key));
    const auto include = [this](qsizetype metric) {
        if (!m_columns.contains(metric))
            m_columns.append(metric);
    };
    for (const Condition& condition : query.conditions)
        include(condition.metric);
    if (query.sortMetric)
        include(*query.sortMetric);
}

void ResultPrinter::add(const SeedResult& result)
{
    const bool isFirst = !std::exchange(m_hasStarted, true);
    if (m_isJson) {
        print(QStringList{isFirst ? QString("[") : m_waiting + u','});
        m_waiting = jsonLine(result);
        return;
    }
    if (isFirst)
        print(QStringList{tableRow(
            "seed", "ok", [&](qsizetype metric) { return m_space.metrics()[metric].key; })});
    print(QStringList{tableLine(result)});
}

void ResultPrinter::finish()
{
    if (m_isJson)
        print(m_hasStarted ? QStringList{m_waiting, "]"} : QStringList{"[]"});
}

QString ResultPrinter::tableRow(const QString& seed, const QString& verdict,
                                const std::function<QString(qsizetype)>& cellOf) const
{
    QString row = seed.rightJustified(m_seedWidth) + "  " + verdict.leftJustified(3);
    for (const qsizetype metric : m_columns)
        row += "  " + cellOf(metric).rightJustified(m_space.metrics()[metric].key.size());
    return row;
}

QString ResultPrinter::tableLine(const SeedResult& result) const
{
    const QString row =
        tableRow(QString::number(result.candidate.seed),
                 result.verdict == SeedVerdict::Playable ? "yes" : "no", [&](qsizetype metric) {
                     const std::optional<double> value = result.values[metric];
                     return value ? QString::number(*value, 'g', 12) : QString("-");
                 });
    return result.verdict == SeedVerdict::NotGenerated ? row + "  " + result.reason.simplified()
                                                       : row;
}

QString ResultPrinter::jsonLine(const SeedResult& result) const
{
    QJsonObject json{{"seed", QString::number(result.candidate.seed)},
                     {"ok", result.verdict == SeedVerdict::Playable},
                     {"metrics", metricsJson(m_space.named(result))}};
    if (result.verdict == SeedVerdict::NotGenerated)
        json["error"] = result.reason;
    else
        json["goal"] = goalKey(result.goal);
    return "    " + QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

} // namespace mapwright::cli
