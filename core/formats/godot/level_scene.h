#pragma once

#include "core/formats/format.h"
#include "core/formats/godot/scene_files.h"
#include "core/formats/godot/scene_text.h"

namespace mapwright::godot {

/// Returns the root of the generated scene. Adds its resources to `scene`, and its images to
/// `files`.
Node levelScene(const ExportTask& task, TileArt& art, SceneFiles& files, SceneText& scene);

} // namespace mapwright::godot
