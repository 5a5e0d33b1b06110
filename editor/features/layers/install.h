#pragma once

namespace mapwright {

struct Parts;

/// Adds the Layer menu and the Layers panel.
void installLayers(const Parts& parts);

} // namespace mapwright
