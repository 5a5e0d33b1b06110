#pragma once

#include "editor/cli/arguments.h"

namespace mapwright {
struct Legend;
struct Level;
} // namespace mapwright

namespace mapwright::cli {

/// The options that set a level's movement rules and its goal.
QList<QCommandLineOption> movementOptions();

/// Each that is given replaces what the level says. Throws Error for a value that makes no sense.
void applyMovementOptions(const Arguments& args, const Legend& legend, Level& level);

} // namespace mapwright::cli
