#pragma once

#include "editor/ui/window/window_parts.h"

namespace mapwright {

/// Adds the commands `preset.load` and `preset.save`, and handles dropped preset files.
void addPresetCommands(QMenu& menu, const WindowParts& parts);

/// Adds a menu entry for each installed preset, which applies its recipe to the current level.
void addPresetChoices(QMenu& menu, Context& context);

} // namespace mapwright
