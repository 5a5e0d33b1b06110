#pragma once

#include "core/model/project.h"

/// What becomes of generated cells and entities when hand work takes their place.
namespace mapwright {

/// Puts what is locked into `base`. Generated entities that it covers are left for
/// moveDisplacedEntities(). Returns whether a cell changed.
bool applyLocks(const Legend& legend, const HandWork& handWork, MapContent& base);

/// Moves the generated entities that stand under a lock or under paint that blocks. A start, an
/// exit, a key or a teleporter goes to the nearest free cell; any other is removed if none is near.
void moveDisplacedEntities(const Legend& legend, const HandWork& handWork, MapContent& base);

/// Clears `cells` of entities before something is laid over them. In a generated level the start,
/// the exits and the keys move aside instead, unless their type is one of `replacedTypes`.
MAPWRIGHT_EXPORT void makeWay(const Legend& legend, Level& level, const QRegion& cells,
                              const QSet<QString>& replacedTypes);

} // namespace mapwright
