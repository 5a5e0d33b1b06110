#pragma once

#include "core/model/project.h"

namespace mapwright {

/// The image files of the project's own tilesets and image layers, each once. These are the files
/// to watch for TileArt::forget().
MAPWRIGHT_EXPORT QStringList imageFilesOf(const Project& project);

/// Those, and the tileset and template files that it refers to. No export replaces one.
MAPWRIGHT_EXPORT QStringList sourceFilesOf(const Project& project);

} // namespace mapwright
