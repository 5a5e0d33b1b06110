#pragma once

namespace mapwright {

struct WindowParts;

/// Adds undo and its History panel, the clipboard, and the commands that select, flip and rotate.
void installEditing(const WindowParts& parts);

} // namespace mapwright
