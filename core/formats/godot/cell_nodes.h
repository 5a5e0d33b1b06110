#pragma once

#include "core/formats/godot/scene_parts.h"

namespace mapwright::godot {

/// The nodes that tell a game what each cell is and where the character can go. None of them is
/// seen.

/// Returns true if the level says what blocks. Otherwise the shapes of its tiles do in Godot.
bool hasOwnCollision(const Level& level);

/// Returns what each cell is to a player who has all items, with a border of one cell. The border
/// is solid, except where a link leads over it and at the bottom in side view.
Raster<SideKind> kindsWithBorder(const SceneParts& parts);

/// Returns the hidden layer with what blocks, without its tile set.
Node collisionNode(const SceneParts& parts, const Raster<SideKind>& kinds);

/// Returns the hidden layer with each cell's terrain, without its tile set. Adds each different
/// cell to `cells`.
Node terrainNode(const SceneParts& parts, QList<Cell>& cells);

/// Returns the areas of ladders, water and deadly cells, and the walls that items open.
Node zonesNode(const SceneParts& parts, const Raster<SideKind>& kinds);

/// Returns the areas from which teleporters, links and edges lead on.
Node linksNode(const SceneParts& parts);

} // namespace mapwright::godot
