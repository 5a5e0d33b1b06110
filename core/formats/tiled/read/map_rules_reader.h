#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Moves the rules from the properties of a newly read map into its settings, and the roles of its
/// entities into the project's legend. `map` must not be in the project yet. An invalid property is
/// kept as a property, with a warning.
MAPWRIGHT_EXPORT void readMapRules(Project& project, Level& map, QStringList& warnings);

} // namespace mapwright
