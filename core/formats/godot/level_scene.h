#pragma once

#include "core/formats/format.h"
#include "core/formats/godot/resource_file.h"
#include "core/formats/godot/scene_files.h"

namespace mapwright::godot {

/// Returns the root of the generated scene. Adds its resources to `scene`, and its tile set and
/// images to `files`.
Node levelScene(const ExportTask& task, TileArt& art, SceneFiles& files, ResourceFile& scene);

} // namespace mapwright::godot
