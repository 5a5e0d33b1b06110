#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Moves the rules from the properties of a map that was just read into its settings, and the roles
/// of its entities into the project's legend. `map` is not in the project yet. A property that
/// makes no sense stays a property, with a warning.
MAPWRIGHT_EXPORT void readMapRules(Project& project, Level& map, QStringList& warnings);

} // namespace mapwright
