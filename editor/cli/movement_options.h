#pragma once

#include "editor/cli/arguments.h"

namespace mapwright {
struct Legend;
struct Level;
} // namespace mapwright

namespace mapwright::cli {

/// Returns the options that set a level's movement rules and goal.
QList<QCommandLineOption> movementOptions();

/// Overrides the level's settings with the options that are given. Throws Error for an invalid
/// value.
void applyMovementOptions(const Arguments& args, const Legend& legend, Level& level);

} // namespace mapwright::cli
