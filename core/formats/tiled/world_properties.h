#pragma once

#include "core/model/project.h"
#include <functional>

namespace mapwright {

/// Converts between what refers to other levels and the plain properties that a game reads in a
/// map. See docs/worlds.md.

/// Returns the project with the links, the depth and the references of one level as plain
/// properties. `path` is the level's map. Another level's map is the one that it was last exported
/// to, or else a file of its name next to that.
Project withPlainWorldProperties(Project project, int levelId, const QString& path,
                                 QStringList& warnings);

/// Turns those properties into world marks and references again, and returns the level's depth.
/// `levelIn` returns the id of the level for a file name in a property, or 0.
int readPlainWorldProperties(Level& level, const std::function<int(const QString&)>& levelIn,
                             QStringList& warnings);

} // namespace mapwright
