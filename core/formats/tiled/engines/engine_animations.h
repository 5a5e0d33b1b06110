#pragma once

#include "core/render/tile_art.h"

namespace mapwright {

/// Rearranges animations for Godot. Godot plays an animation only if its frames start at its own
/// tile and follow in equal steps along a row or a column, and it cannot use those frames as tiles.
/// For each other animation that the baked level uses, copies the frames into a row of a new
/// tileset and updates the level. The new tilesets are appended, and store their images as
/// `imageData`.
void moveIrregularAnimations(Level& level, QList<Tileset>& tilesets, TileArt& art);

} // namespace mapwright
