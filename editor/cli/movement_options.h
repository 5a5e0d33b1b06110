#pragma once

#include "editor/cli/arguments.h"

namespace mapwright {
struct Project;
} // namespace mapwright

namespace mapwright::cli {

/// Returns the options that set a level's movement rules and goal.
QList<QCommandLineOption> movementOptions();

/// Returns true if one of these options other than the goal is given.
bool setsMovement(const Arguments& args);

/// Overrides the settings of the levels with the options that are given. Throws Error for an
/// invalid value, and for an option of a view that none of the levels has.
void applyMovementOptions(const Arguments& args, Project& project, const QList<int>& levelIds);

} // namespace mapwright::cli
