#include "editor/ui/widgets/verdict.h"

#include "core/base/tr.h"
#include "editor/ui/widgets/icons.h"

namespace mapwright {

Verdict verdictOf(const Report* report)
{
    if (!report)
        return {{}, Tr::tr("Checking…"), Tr::tr("Checking…")};
    if (!report->navGrid)
        return {{}, Tr::tr("Not checked"), report->problems.first().message};
    const QString name = verdictName(report->goal, report->isOk());

    if (!report->isOk()) {
        return {severityIcon(Severity::Error),
                Tr::tr("%1 (errors: %2)").arg(name).arg(report->causeCount()), headlineOf(*report)};
    }
    QString detail = Tr::tr("Nothing is cut off.");
    if (report->pathLength)
        detail = Tr::tr("Steps to the exit: %1").arg(*report->pathLength);
    else if (report->reachesExit)
        detail = Tr::tr("Counting the steps…");
    return {icon("ok", 0x2fae66), name, Tr::tr("%1. %2").arg(name, detail)};
}

QIcon severityIcon(Severity severity)
{
    return severity == Severity::Error ? icon("error", 0xf0508c) : icon("warning", 0xd4941c);
}

} // namespace mapwright
