#pragma once

namespace mapwright {

struct Parts;

/// Adds undo and its History panel, the clipboard, and the commands that select, flip and rotate.
void installEditing(const Parts& parts);

} // namespace mapwright
