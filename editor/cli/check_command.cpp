#include "core/analysis/metrics.h"
#include "core/tr.h"
#include "editor/cli/blocking_options.h"
#include "editor/cli/console.h"
#include "editor/cli/movement_options.h"

#include <QJsonArray>
#include <QJsonObject>

namespace mapwright::cli {

namespace {

QJsonArray problemsJson(const QList<Problem>& problems)
{
    QJsonArray json;
    for (const Problem& problem : problems) {
        json.append(QJsonObject{
            {"kind", problem.kind},
            {"severity", problem.severity == Problem::Severity::Error ? "error" : "warning"},
            {"message", problem.message},
            {"x", problem.cell ? problem.cell->x() : QJsonValue()},
            {"y", problem.cell ? problem.cell->y() : QJsonValue()}});
    }
    return json;
}

QJsonObject reportJson(const Subject& subject, const Report& report)
{
    QJsonObject json{
        {"ok", report.isOk()},
        {"metrics", metricsJson(measureLevel(subject.project.legend, subject.level(), report))},
        {"problems", problemsJson(report.problems)}};
    if (!report.intended.isEmpty())
        json["intended"] = problemsJson(report.intended);
    return json;
}

QStringList reportText(const Report& report)
{
    QStringList lines;
    for (const Problem& problem : report.problems) {
        const QString line = problem.severity == Problem::Severity::Error ? Tr::tr("error: %1")
                                                                          : Tr::tr("warning: %1");
        lines.append(line.arg(withPlace(problem.message, problem.cell)));
    }
    if (!report.board)
        return lines;
    for (const Problem& problem : report.intended)
        lines.append(Tr::tr("intended: %1").arg(withPlace(problem.message, problem.cell)));
    lines << Tr::tr("Regions: %1").arg(report.regions.count())
          << Tr::tr("Walkable cells: %1").arg(report.walkableCells)
          << (report.route.isEmpty()
                  ? Tr::tr("There is no route from start to exit.")
                  : Tr::tr("Steps from start to exit: %1").arg(*report.pathLength))
          << (report.isOk() ? Tr::tr("The level passes its checks.")
                            : Tr::tr("The level fails its checks."));
    return lines;
}

Exit runCheck(const Call& call)
{
    Subject subject = openSubject(call);
    applyBlockingOptions(call, subject);
    applyMovementOptions(call, subject.project.legend, subject.level().movement);
    const Report report = checkLevel(subject.project.legend, subject.level());
    if (call.has("json"))
        print(QJsonDocument(reportJson(subject, report)));
    else
        print(reportText(report));
    if (findBy(report.problems, &Problem::kind, "needs_blocking"))
        askWhatBlocks(subject.level());
    return report.isOk() ? Exit::Done : Exit::LevelFailed;
}

} // namespace

Command checkCommand()
{
    return {"check",
            Tr::tr("Check that a level can be played. Exits with 1 if not."),
            {inputOperand()},
            movementOptions() + blockingOptions() + QList{jsonOption(), levelOption()},
            runCheck};
}

} // namespace mapwright::cli
