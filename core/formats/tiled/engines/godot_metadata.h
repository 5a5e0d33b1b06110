#pragma once

#include "core/movement/placement.h"

namespace mapwright {

/// Prepares the properties of a baked level for YATI, which converts them to node metadata. Adds
/// the properties `class` and `id` to each object that has a class. Renames, with a warning, the
/// properties that clash with these two or whose names are invalid in Godot.
void fitGodotMetadata(Level& baked, const Placement& placement, QStringList& warnings);

} // namespace mapwright
