#pragma once

namespace mapwright {

struct WindowParts;

/// Adds the Minimap panel.
void installMinimap(const WindowParts& parts);

} // namespace mapwright
