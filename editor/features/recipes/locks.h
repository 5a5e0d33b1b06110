#pragma once

#include "editor/ui/window/window_parts.h"

namespace mapwright {

/// The commands that lock, unlock and show locks, with the overlay.
void addLockCommands(QMenu& menu, const WindowParts& parts);

void addLockTool(const WindowParts& parts);

} // namespace mapwright
