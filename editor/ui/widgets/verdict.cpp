#include "editor/ui/widgets/verdict.h"

#include "core/base/tr.h"
#include "editor/ui/widgets/icons.h"

namespace mapwright {

namespace {

Verdict failure(const QString& name, qsizetype errors, const QString& headline)
{
    return {severityIcon(Severity::Error),
            Tr::tr("%1 (%n error(s))", nullptr, int(errors)).arg(name), headline};
}

/// `report` is a Report or a WorldReport.
template <typename AnyReport>
Verdict success(const QString& name, const AnyReport& report)
{
    QString detail = Tr::tr("Nothing is cut off.");
    if (report.pathLength)
        detail = Tr::tr("%n step(s) to the exit", nullptr, int(*report.pathLength));
    else if (report.reachesExit)
        detail = report.isRouted ? Tr::tr("There are too many routes to find the shortest.")
                                 : Tr::tr("Counting the steps…");
    return {icon("ok", 0x2fae66), name, Tr::tr("%1. %2").arg(name, detail)};
}

} // namespace

Verdict verdictOf(const Report* report, const WorldReport* world)
{
    if (!report)
        return {{}, Tr::tr("Checking…"), Tr::tr("Checking…")};
    if (!report->navGrid)
        return {{}, Tr::tr("Not checked"), report->problems.first().message};
    if (report->isInWorld && world)
        return verdictOf(*world);
    if (report->has(ProblemKind::NotProven) && report->errorCount() == 1)
        return {severityIcon(Severity::Error), Tr::tr("Not proven"), headlineOf(*report)};
    const QString name = verdictName(report->goal, report->isOk());
    return report->isOk() ? success(name, *report)
                          : failure(name, report->causeCount(), headlineOf(*report));
}

Verdict verdictOf(const WorldReport& world)
{
    const bool needsExit = world.goal == Goal::Exit;
    if (world.isOk())
        return success(needsExit ? Tr::tr("World playable") : Tr::tr("World connected"), world);
    if (world.has(ProblemKind::NotProven) && world.errorCount() == 1)
        return {severityIcon(Severity::Error), Tr::tr("World not proven"), headlineOf(world)};
    return failure(needsExit ? Tr::tr("World not playable") : Tr::tr("World not connected"),
                   world.causeCount(), headlineOf(world));
}

QIcon severityIcon(Severity severity)
{
    return severity == Severity::Error ? icon("error", 0xf0508c) : icon("warning", 0xd4941c);
}

} // namespace mapwright
