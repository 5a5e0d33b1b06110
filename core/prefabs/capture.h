#pragma once

#include "core/model/definitions.h"
#include "core/model/project.h"

namespace mapwright {

/// Returns a room prefab of what the level shows on `cells`, with guessed sockets and no empty
/// border.
///
/// A cell that has tiles but no terrain becomes wall if it blocks, and floor otherwise. It becomes
/// a door if it has a tile on a layer called "door" or "doors", or an object with the type or name
/// "door". An object whose type is an entity type of the legend becomes that entity.
///
/// Throws Error if the result is too large or empty, or if the blocking tiles are not defined.
MAPWRIGHT_EXPORT Prefab capturePrefab(const Definitions& definitions, const Level& level,
                                      const QRegion& cells, const QString& name);

/// Returns true if the level's blocking rules must be set before capturePrefab() is called.
MAPWRIGHT_EXPORT bool needsBlockingForPrefab(const Level& level);

} // namespace mapwright
