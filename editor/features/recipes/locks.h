#pragma once

#include "editor/ui/window/window_parts.h"

namespace mapwright {

/// The commands that lock, unlock and show locks, with the overlay.
void addLockCommands(QMenu& menu, const Parts& parts);

void addLockTool(const Parts& parts);

} // namespace mapwright
