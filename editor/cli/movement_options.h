#pragma once

#include "editor/cli/call.h"

namespace mapwright {
struct Legend;
struct Movement;
} // namespace mapwright

namespace mapwright::cli {

/// The options that set a level's movement rules.
QList<QCommandLineOption> movementOptions();

/// Each that is given replaces what the level says. Throws Error for a value that makes no sense.
void applyMovementOptions(const Call& call, const Legend& legend, Movement& movement);

} // namespace mapwright::cli
