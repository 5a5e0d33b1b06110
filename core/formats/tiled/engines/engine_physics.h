#pragma once

#include "core/formats/tiled/engines/map_draft.h"

namespace mapwright {

/// Adds the names and properties that the preset's loader needs to get solid walls, open floor and
/// identifiable entities. Without them, several loaders make every shape a solid body, skip hidden
/// layers or drop an object's type. If there is a collision layer, nothing else inside the level
/// stays solid. `baked` must be made from `source`.
void fitPhysics(const Project& project, const Level& source, MapDraft& baked,
                ExportSettings::Preset preset, QStringList& warnings);

/// Switches off the property by which STI makes bodies of tiles and of their shapes.
void keepTilesOpenInLove(Tileset& tileset);

/// Adds a shape that fills one cell of the level to the collision tile of the swatches.
void addCollisionShape(Tileset& tileset, const Level& level);

} // namespace mapwright
