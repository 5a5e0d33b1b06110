#pragma once

#include "editor/ui/window/window_parts.h"

namespace mapwright {

/// The commands `preset.load` and `preset.save`. Also takes preset files that are dropped.
void addPresetCommands(QMenu& menu, const WindowParts& parts);

/// An entry for each installed preset, which gives the current level its recipe.
void addPresetChoices(QMenu& menu, Context& context);

} // namespace mapwright
