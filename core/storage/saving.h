#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Whether saving `project` over the file at `path` would lose hand work. A file that cannot be
/// read whole may hold some.
MAPWRIGHT_EXPORT bool savingLosesHandWork(const Project& project, const QString& path);

/// Throws Error if the save fails. If only the backup does, it returns why.
MAPWRIGHT_EXPORT QString saveWithBackups(const Project& project, const QString& path, int count);

} // namespace mapwright
