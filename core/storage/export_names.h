#pragma once

#include "core/model/project.h"

namespace mapwright {

/// By level id, a file name without an ending. It comes from the level's name, is valid on every
/// system, and differs from the others in more than letter case.
MAPWRIGHT_EXPORT QHash<int, QString> exportNames(const Project& project);

} // namespace mapwright
