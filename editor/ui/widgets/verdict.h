#pragma once

#include "core/analysis/check.h"

#include "core/analysis/world_check.h"
#include <QIcon>

namespace mapwright {

struct Verdict {
    QIcon icon;
    QString word;
    QString sentence;
};

/// Returns the verdict to show. `report` is null while the first check runs. A level that is part
/// of `world` gets the world's verdict.
Verdict verdictOf(const Report* report, const WorldReport* world);
Verdict verdictOf(const WorldReport& world);

QIcon severityIcon(Severity severity);

} // namespace mapwright
