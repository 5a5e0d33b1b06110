#pragma once

#include "editor/document/live_check.h"
#include "editor/ui/widgets/verdict.h"
#include <QHash>

namespace mapwright {

/// What the live check says of a level.
struct LevelVerdict {
    bool isOk = true;
    QString sentence;
};

/// Returns the verdicts by the id of the level. A level that has not been checked has none.
QHash<int, LevelVerdict> levelVerdictsOf(const Workspace& workspace, const LiveCheck& check);

} // namespace mapwright
