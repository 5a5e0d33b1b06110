#pragma once

#include "core/edit/clip.h"
#include "core/model/project.h"

/// Tiles name their tileset by an id that means something else in another project. A clip that may
/// be pasted there has to take its tilesets along.
namespace mapwright {

/// The clip with those of the project's own tilesets that it uses.
MAPWRIGHT_EXPORT Clip packClip(const Project& project, Clip clip);

/// A packed clip in the ids of `project`, which gains the tilesets that it lacks. Throws Error if
/// it has no room for them.
MAPWRIGHT_EXPORT Clip unpackClip(Project& project, Clip clip);

} // namespace mapwright
