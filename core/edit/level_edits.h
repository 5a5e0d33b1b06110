#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Throws Error if the name is empty or used by another level.
MAPWRIGHT_EXPORT void renameLevel(Project& project, int levelId, const QString& name);

/// Sets the orientation. Square tiles become twice as wide on a change to a diamond grid, and
/// square again on a change back. Throws Error if the level has terrain and the orientation does
/// not support terrain.
MAPWRIGHT_EXPORT void setOrientation(Level& level, Orientation orientation);

} // namespace mapwright
