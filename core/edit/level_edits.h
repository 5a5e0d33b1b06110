#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Throws Error if the name is empty or another level's.
MAPWRIGHT_EXPORT void renameLevel(Project& project, int levelId, const QString& name);

} // namespace mapwright
