#pragma once

#include "core/model/project.h"

namespace mapwright {

/// A room of what the level shows on `cells`, with guessed sockets and no empty rim.
///
/// Where there are tiles but no terrain, a cell becomes wall if it blocks and floor if not. There
/// a tile on a layer called "door" or "doors", or an object of the type or name "door", makes a
/// door. An object whose type is one of the legend's entity types becomes that entity.
/// Throws Error if that is too large or empty, or if nothing says which tiles block.
MAPWRIGHT_EXPORT Prefab capturePrefab(const Legend& legend, const Level& level,
                                      const QRegion& cells, const QString& name);

/// Whether capturePrefab() needs to be told what blocks, in Level::blocking.
MAPWRIGHT_EXPORT bool needsBlockingForPrefab(const Level& level);

} // namespace mapwright
