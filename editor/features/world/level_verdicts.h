#pragma once

#include "editor/document/live_check.h"
#include <QHash>

namespace mapwright {

/// What the live check says of a level.
struct LevelVerdict {
    bool isOk = true;
    /// Why the level fails, or empty.
    QString reason;
    /// Whether the game starts or ends here, by the designer's choice or without one.
    bool isStart = false;
    bool isExit = false;
};

/// Returns the verdicts by the id of the level. Of the levels that are not in the world, only those
/// that fail have one.
QHash<int, LevelVerdict> levelVerdictsOf(const Workspace& workspace, const LiveCheck& check);

} // namespace mapwright
