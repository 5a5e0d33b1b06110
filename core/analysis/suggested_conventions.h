#pragma once

#include "core/model/definitions.h"

namespace mapwright {

/// Returns the conventions that the level's names, properties and collision shapes suggest, for
/// what its rules leave open: what blocks, which objects are starts and exits, and in side view
/// what is a platform, a ladder, water or deadly. Empty if it suggests nothing.
MAPWRIGHT_EXPORT Conventions suggestConventions(const Definitions& definitions, const Level& level);

/// Also suggests the warps of a map in a world.
MAPWRIGHT_EXPORT Conventions suggestConventions(const Project& project, const Level& level);

/// Returns the ids of the world's other maps that have the level's conventions, and so should
/// follow when those change.
MAPWRIGHT_EXPORT QList<int> levelsSharingConventions(const Project& project, const Level& level);

/// Returns true if a top-down level that no recipe made looks like a platformer's: it has ladders
/// or one-way platforms, or its start stands on the ground under an open sky.
MAPWRIGHT_EXPORT bool looksLikeSideView(const Definitions& definitions, const Level& level);

/// Returns `conventions` with the layers, properties, entities, warps and kinds of `added`.
MAPWRIGHT_EXPORT Conventions combined(Conventions conventions, const Conventions& added);

/// The names that a level uses, and that conventions can refer to. Each list is sorted.
struct UsedNames {
    /// The properties of its tilesets' tiles, of its layers and of its objects.
    QStringList properties;
    /// The classes of its objects, and the names of those that have no class.
    QStringList objects;
    QStringList tileLayers;
    QStringList tileClasses;
};

MAPWRIGHT_EXPORT UsedNames namesUsedIn(const Definitions& definitions, const Level& level);

} // namespace mapwright
