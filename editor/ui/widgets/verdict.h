#pragma once

#include "core/analysis/check.h"

#include <QIcon>

namespace mapwright {

struct Verdict {
    QIcon icon;
    QString word;
    QString sentence;
};

/// Returns the verdict to show. `report` is null while the first check runs.
Verdict verdictOf(const Report* report);

QIcon severityIcon(Severity severity);

} // namespace mapwright
