#pragma once

namespace mapwright {

struct WindowParts;

/// Adds the world view, the World menu, and the neighbours and links on the canvas.
void installWorld(const WindowParts& parts);

} // namespace mapwright
