#pragma once

#include "core/model/project.h"

/// Handles generated cells and entities that are covered by hand work.
namespace mapwright {

/// Copies the locked content into `base`. Generated entities under a lock are left for
/// moveDisplacedEntities(). Returns true if a cell changed.
bool applyLocks(const Legend& legend, const HandWork& handWork, MapContent& base);

/// Removes each generated entity whose type and name are those of one that the designer has placed,
/// moved or locked, so that a link finds only one. A name that several generated entities share
/// identifies none of them.
void removeTwins(const HandWork& handWork, MapContent& base);

/// Moves the generated entities that are under a lock or under blocking paint. A start, an exit, a
/// key or a teleporter goes to the nearest free cell. An entity without a role is removed if no
/// free cell is near. Entities with any other role are removed. In side view, a free cell is on the
/// ground.
void moveDisplacedEntities(const Legend& legend, const Movement& movement, const HandWork& handWork,
                           MapContent& base);

/// Removes the entities from `cells` before something is placed there. In a generated level the
/// start, the exits and the keys are moved instead, unless their type is in `replacedTypes`.
MAPWRIGHT_EXPORT void clearForPlacement(const Legend& legend, Level& level, const QRegion& cells,
                                        const QSet<QString>& replacedTypes);

} // namespace mapwright
