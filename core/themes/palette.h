#pragma once

#include "core/model/project.h"

#include <QSet>

namespace mapwright {

/// Returns the keys of the terrains and entity types that a level's palette shows at first: a few
/// that any level needs, those that it has, and those that the user has defined.
MAPWRIGHT_EXPORT QSet<QString> everydayKeys(const Legend& legend, const Level& level);

} // namespace mapwright
