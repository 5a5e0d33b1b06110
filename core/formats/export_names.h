#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Returns a file name without an extension for each level id. Each name is based on the level's
/// name, is valid on every system, and is unique even if case is ignored.
MAPWRIGHT_EXPORT QHash<int, QString> exportNames(const Project& project);

/// Returns a short form of the name with only letters, digits, `_` and `-`.
QString asPartOfFileName(const QString& name);

} // namespace mapwright
