#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Returns a project with the standard legend, the built-in themes and room prefabs, and no levels.
MAPWRIGHT_EXPORT Project standardProject();

} // namespace mapwright
