#pragma once

#include "core/model/project.h"

/// A project holds copies of the tilesets and templates that it refers to. These functions tell
/// whether a file still says what the copy does. One that cannot be read does not.
namespace mapwright {

bool matchesFile(const Tileset& tileset);
bool matchesFile(const Project& project, const ObjectTemplate& used);

} // namespace mapwright
