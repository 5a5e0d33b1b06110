#pragma once

namespace mapwright {

struct WindowParts;

/// Adds the Layer menu and the Layers panel.
void installLayers(const WindowParts& parts);

} // namespace mapwright
