#pragma once

#include "core/formats/baked_level.h"

namespace mapwright {

/// Returns the names of the layers and groups at any depth, bottom first and each name once.
QStringList layerNamesIn(const std::vector<Layer>& layers);

/// Returns the names of the layers that bakeLevel() makes.
QStringList bakedLayerNames(const Project& project, const Level& level);

/// Removes every layer that has one of these names, and a group with all its members. Other ids and
/// `tileGridSize` stay as they are. References to the removed objects become empty, with a warning.
MAPWRIGHT_EXPORT void dropOmittedLayers(BakedLevel& baked, const QStringList& names,
                                        QStringList& warnings);

} // namespace mapwright
