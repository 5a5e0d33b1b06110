#pragma once

#include "core/model/project.h"
#include <QRect>

namespace mapwright {

/// Takes the level out of the world, with its links to other levels.
MAPWRIGHT_EXPORT void removeFromWorld(Project& project, int levelId);

/// Moves a level of the world to another depth. It keeps its position, unless that is taken.
MAPWRIGHT_EXPORT void moveToDepth(Project& project, int levelId, int depth);

/// Works like resizeLevel(). The cells that remain keep their place in the world, and their links.
MAPWRIGHT_EXPORT void resizeInWorld(Project& project, int levelId, const QRect& kept);

/// Adds a copy of the level, and returns its id. The copy has no place in the world, and has only
/// the links that stay within the level.
MAPWRIGHT_EXPORT int duplicateLevel(Project& project, int levelId);

/// Updates the world and the references for an edit of levels that has turned `before` into
/// `project`. The editor calls this after every edit.
///
/// A deleted level loses its place, its links and the references into it. A link is deleted with
/// its entity, and stays with one that is renamed or copied. A level that grows pushes its
/// neighbours aside, and one whose tiles shrink pulls them along.
MAPWRIGHT_EXPORT void keepWorldInStep(const Project& before, Project& project);

} // namespace mapwright
