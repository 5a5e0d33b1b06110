#pragma once

#include "core/render/tile_art.h"

namespace mapwright {

/// Godot plays an animation only if its frames start at its own tile and follow in even steps along
/// a row or a column, and it cannot use those frames as tiles. This copies the frames of every
/// other animation that the baked level uses into a row of a new tileset, and has the level use
/// that. The new tilesets are appended, and hold their images as `imageData`.
void moveIrregularAnimations(Level& level, QList<Tileset>& tilesets, TileArt& art);

} // namespace mapwright
