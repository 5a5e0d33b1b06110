#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Returns a copy of `project` whose only level is the map at `path`, named after its file. Throws
/// Error with the file, the location and the cause.
MAPWRIGHT_EXPORT Project withMapForPrefab(Project project, const QString& path,
                                          QStringList& warnings);

} // namespace mapwright
