#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Returns every link of the project: World::links, and then objectLinksOf() for each level.
MAPWRIGHT_EXPORT QList<WorldLink> linksOf(const Project& project);

/// Returns the one-way links that the level's own objects make: each warp that the level's
/// Conventions::warps describe, and each entity of role Stairs or Teleporter that has an Object
/// reference to another entity. They can be changed only by editing the object.
///
/// If the target level does not exist, `to.level` is 0 and `to.name` is what the warp calls it. If
/// a warp leads to the start of a level that has none, `to` has only its level. The result depends
/// on the other levels' names and objects, but not on their cells.
MAPWRIGHT_EXPORT QList<WorldLink> objectLinksOf(const Project& project, const Level& level);

/// Returns the level that a game's map calls `name`, or null. That is the level's name, or the
/// name of a file for it. Letter case, folders and the extension need not match.
MAPWRIGHT_EXPORT const Level* levelCalled(const Project& project, const QString& name);

} // namespace mapwright
