#pragma once

#include "core/model/project.h"

namespace mapwright {

class GeneratorRegistry;

/// Updates World::apart for an edit of `before`, ahead of the digging. Two generated levels that
/// have come to touch are kept apart if the player needs other items to get to one than to the
/// other, because a passage would then lead around a lock. Longer borders are joined first. A pair
/// is forgotten when its levels no longer touch.
void keepLevelsApart(Project& project, const Project& before, const GeneratorRegistry& generators);

} // namespace mapwright
