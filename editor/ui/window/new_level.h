#pragma once

#include "editor/document/level_actions.h"

namespace mapwright {

struct WindowParts;

/// Shows the New level dialog, then adds the level and generates it. Without `place`, the level is
/// not part of the world.
void askForNewLevel(const WindowParts& parts, const LevelPlacer& place = {});

} // namespace mapwright
