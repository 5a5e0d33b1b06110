#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Returns the image files of the project's own tilesets and image layers, without duplicates.
/// Watch these files to know when to call TileArt::forget().
MAPWRIGHT_EXPORT QStringList imageFilesOf(const Project& project);

/// Returns imageFilesOf() plus the tileset and template files that the project refers to. An export
/// never replaces these files.
MAPWRIGHT_EXPORT QStringList sourceFilesOf(const Project& project);

} // namespace mapwright
