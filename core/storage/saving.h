#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Returns true if saving `project` over the file at `path` would lose hand work. Also returns true
/// if the file cannot be read completely, because it may contain hand work.
MAPWRIGHT_EXPORT bool savingLosesHandWork(const Project& project, const QString& path);

/// Saves the project and backs up the old file. Throws Error if saving fails. Returns the error
/// message if only the backup fails, and an empty string otherwise.
MAPWRIGHT_EXPORT QString saveWithBackups(const Project& project, const QString& path, int count);

} // namespace mapwright
