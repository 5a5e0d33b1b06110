#include "core/analysis/metrics.h"
#include "core/base/tr.h"
#include "core/themes/art_warnings.h"
#include "editor/cli/blocking_options.h"
#include "editor/cli/checked_levels.h"
#include "editor/cli/console.h"

#include <QJsonArray>
#include <QJsonObject>

namespace mapwright::cli {

namespace {

void appendProblems(QJsonArray& json, const Level& level, const QList<Problem>& problems)
{
    qsizetype cause = 0;
    for (const Problem& problem : problems) {
        if (!problem.isConsequence)
            cause = json.size();
        const QPoint shown = problem.cell.value_or(QPoint()) + level.tiled.origin;
        json.append(
            QJsonObject{{"kind", keyOf(problem.kind)},
                        {"severity", problem.isError() ? "error" : "warning"},
                        {"message", problem.message},
                        {"level", level.name},
                        {"cause", problem.isConsequence ? QJsonValue(qint64(cause)) : QJsonValue()},
                        {"x", problem.cell ? shown.x() : QJsonValue()},
                        {"y", problem.cell ? shown.y() : QJsonValue()}});
    }
}

/// Collects the reports of several levels.
class ReportsJson {
public:
    void add(const Legend& legend, const Level& level, const Report& report)
    {
        appendProblems(m_problems, level, report.problems);
        appendProblems(m_intended, level, report.intended);
        m_levels.append(QJsonObject{{"name", level.name},
                                    {"ok", report.isOk()},
                                    {"goal", goalKey(report.goal)},
                                    {"headline", headlineOf(report)},
                                    {"metrics", metricsJson(measureLevel(legend, level, report))}});
    }

    QJsonDocument document(bool isOk) const
    {
        QJsonObject json{{"ok", isOk},
                         {"metrics", m_levels.first()["metrics"]},
                         {"problems", m_problems},
                         {"levels", m_levels}};
        if (!m_intended.isEmpty())
            json["intended"] = m_intended;
        return QJsonDocument(json);
    }

private:
    QJsonArray m_problems;
    QJsonArray m_intended;
    QJsonArray m_levels;
};

QString problemLine(const Level& level, const Problem& problem)
{
    const QString text = withShownPlace(level, problem.message, problem.cell);
    if (problem.mark)
        return Tr::tr("intended: %1").arg(text);
    if (problem.isConsequence)
        return "    " + text;
    return problem.isError() ? Tr::tr("error: %1").arg(text) : Tr::tr("warning: %1").arg(text);
}

QStringList reportText(const Level& level, const Report& report)
{
    QStringList lines;
    for (const Problem& problem : report.problems + report.intended)
        lines.append(problemLine(level, problem));
    if (report.marksSetAside > 0)
        lines << Tr::tr("Intended marks set aside, since they belong to other seeds or layouts: %1")
                     .arg(report.marksSetAside);
    if (report.navGrid) {
        lines << Tr::tr("Regions: %1").arg(report.regions.count())
              << Tr::tr("Walkable cells: %1").arg(report.walkableCells);
    }
    if (report.pathLength)
        lines << Tr::tr("Steps from start to exit: %1").arg(*report.pathLength);
    return lines << headlineOf(report);
}

void suggestOptions(const Level& level, const Report& report)
{

    if (report.has(ProblemKind::NeedsBlocking))
        printBlockingHint(level);
    if (report.has(ProblemKind::NoExit) && level.rules.goal == Goal::Automatic &&
        level.recipe.steps.isEmpty() && report.walkableCells > 0)
        printMessage(
            Tr::tr("If \"%1\" needs no exit, check it with --goal connected.").arg(level.name));
}

Exit runCheck(const Arguments& args)
{
    OpenedLevel opened = openLevel(args);
    const QList<qsizetype> indexes = prepareLevels(args, opened);
    const Project& project = opened.project;
    const bool hasSeveral = indexes.size() > 1;
    ReportsJson json;
    QStringList failed;
    for (const qsizetype index : indexes) {
        const Level& level = project.levels[index];
        Report report = checkLevel(project, level);
        addArtWarnings(report, project, level);
        if (args.has("json"))
            json.add(project.legend, level, report);
        else if (hasSeveral)
            print(QStringList{levelHeading(level)} << reportText(level, report) << QString());
        else
            print(reportText(level, report));
        suggestOptions(level, report);
        if (!report.isOk())
            failed.append(level.name);
    }
    if (args.has("json")) {
        print(json.document(failed.isEmpty()));
    } else if (hasSeveral) {
        print(QStringList{failed.isEmpty()
                              ? Tr::tr("All %1 levels pass their checks.").arg(indexes.size())
                              : Tr::tr("Levels that fail: \"%1\"").arg(failed.join("\", \""))});
    }
    return failed.isEmpty() ? Exit::Done : Exit::LevelFailed;
}

} // namespace

Command checkCommand()
{
    return {"check",
            Tr::tr("Check that every level reaches its goal. Exits with 1 if not."),
            {inputOperand()},
            checkOptions() + QList{jsonOption()},
            runCheck};
}

} // namespace mapwright::cli
