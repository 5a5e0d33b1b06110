#pragma once

#include "core/model/project.h"

/// Returns true if the file still matches the project's copy of the tileset or template. Returns
/// false if the file cannot be read.
namespace mapwright {

bool matchesFile(const Tileset& tileset);
bool matchesFile(const Project& project, const ObjectTemplate& used);

} // namespace mapwright
