#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Throws Error if the name is empty or another level's.
MAPWRIGHT_EXPORT void renameLevel(Project& project, int levelId, const QString& name);

/// Square tiles become twice as wide for diamonds, and back. Throws Error if the level has terrain
/// and the orientation supports none.
MAPWRIGHT_EXPORT void setOrientation(Level& level, Orientation orientation);

} // namespace mapwright
