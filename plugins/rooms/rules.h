#pragma once

#include "core/generate/generator.h"
#include "layout.h"

namespace mapwright::rooms {

/// The prefabs' placement rules.

inline bool hasRule(const Prefab& prefab)
{
    return prefab.rule != PlacementRule();
}

inline bool allowsDepth(const PlacementRule& rule, int depth)
{
    return depth >= rule.minDepth && depth <= rule.maxDepth.value_or(depth);
}

/// Returns true if a selection is being rerolled. The dungeon then already has its main room and
/// its required prefabs.
inline bool isSelectionReroll(Generation& generation)
{
    return generation.fullBounds() != generation.cells().bounds();
}

/// Returns the prefabs to place. Only normal rooms keep their rules. A farthest room is placed
/// exactly as often as its minimum count says, and if none has a minimum, one is picked by weight.
/// Throws GenerationError if the rules contradict each other or the number of rooms.
QList<Prefab> prefabsToPlace(Generation& generation);

/// Returns, for each piece, the minimum number of rooms entered on a path from the main room.
std::vector<int> depthsOf(const Layout& layout);
/// Returns true if no room is nearer to the main room than its rule allows.
bool keepsRules(const Layout& layout);
/// Returns a phrase such as "at a depth of 2 to 4".
QString describe(const PlacementRule& rule);

} // namespace mapwright::rooms
