#pragma once

#include "editor/ui/window/window_parts.h"

namespace mapwright {

/// Adds the commands that lock, unlock and show locks, and the lock overlay.
void addLockCommands(QMenu& menu, const WindowParts& parts);

void addLockTool(const WindowParts& parts);

} // namespace mapwright
