#pragma once

#include "core/formats/tiled/engines/map_draft.h"

namespace mapwright {

/// Several loaders make a solid body of every shape, skip hidden layers or drop an object's type.
/// This adds the names and properties with which the preset's loader gets solid walls, open floor
/// and entities that can be told apart. Where there is a collision layer, it leaves no other walls
/// inside the level. `baked` was made from `source`.
void fitPhysics(const Project& project, const Level& source, MapDraft& baked,
                ExportSettings::Preset preset, QStringList& warnings);

/// Gives the collision mark of the swatches a shape that fills a cell of the level.
void addCollisionShape(Tileset& tileset, const Level& level);

} // namespace mapwright
