#pragma once

#include "core/model/project.h"

namespace mapwright {

/// The standard legend with the built-in themes and room prefabs, and no level yet.
MAPWRIGHT_EXPORT Project standardProject();

} // namespace mapwright
