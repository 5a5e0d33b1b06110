#pragma once

#include "core/model/legend.h"

#include <QSize>

namespace mapwright {

/// Adds the standard platform, ladder and spikes, unless the legend has terrains of those kinds. A
/// terrain that has the standard key and no kind yet is given the kind instead. Other terrains keep
/// their ids, keys and characters. Adds nothing to a legend that is full.
MAPWRIGHT_EXPORT void addSideTerrains(Legend& legend);

/// Returns the rules with the jump that the figures give, rounded down to whole cells.
MAPWRIGHT_EXPORT SideRules withPhysics(SideRules rules, const JumpPhysics& physics, QSize tileSize);

} // namespace mapwright
