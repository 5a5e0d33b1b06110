#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Adds each map of a `.world` file as a level, with its place and its links. Throws Error, and
/// then leaves the project unchanged.
void importTiledWorld(Project& project, const QString& path, QStringList& warnings);

} // namespace mapwright
