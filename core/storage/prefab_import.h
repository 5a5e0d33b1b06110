#pragma once

#include "core/model/project.h"

namespace mapwright {

/// A copy of `project` whose only level is that map, named after its file.
/// Throws Error with the file, the place and the cause.
MAPWRIGHT_EXPORT Project withMapForPrefab(Project project, const QString& path,
                                          QStringList& warnings);

} // namespace mapwright
