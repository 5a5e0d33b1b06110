#pragma once

namespace mapwright {

struct WindowParts;

/// Adds the world view, the World menu, and the neighbours on the canvas.
void installWorld(const WindowParts& parts);
/// Adds the commands for an object's links, and their labels on the canvas. The labels lie over the
/// overlays of earlier features.
void installLinks(const WindowParts& parts);

} // namespace mapwright
