#pragma once

#include "editor/features/rules/current_rule.h"

namespace mapwright {

/// Lets the user edit the groups of terrains of the level's theme. Each change is an undo step.
void editTerrainGroups(QWidget& parent, CurrentRule& current);

} // namespace mapwright
