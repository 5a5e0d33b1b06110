#pragma once

#include "core/movement/placement.h"

namespace mapwright {

/// YATI turns properties into the metadata of nodes. This gives each object of a baked level that
/// has a class the properties `class` and `id`, and renames, with a warning, the properties that
/// would replace those or whose names Godot refuses.
void fitGodotMetadata(Level& baked, const Placement& placement, QStringList& warnings);

} // namespace mapwright
