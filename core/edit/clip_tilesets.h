#pragma once

#include "core/edit/clip.h"
#include "core/model/project.h"

/// Tiles refer to their tileset by an id that is valid in only one project. A clip that may be
/// pasted into another project must therefore include its tilesets.
namespace mapwright {

/// Returns the clip with the user tilesets that it uses added.
MAPWRIGHT_EXPORT Clip packClip(const Project& project, Clip clip);

/// Converts a packed clip to the tileset ids of `project`, and adds missing tilesets to the
/// project. Throws Error if that would exceed the maximum number of tilesets.
MAPWRIGHT_EXPORT Clip unpackClip(Project& project, Clip clip);

} // namespace mapwright
