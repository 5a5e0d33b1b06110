#pragma once

namespace mapwright {

struct WindowParts;

/// Adds the View menu and the minimap.
void installView(const WindowParts& parts);

} // namespace mapwright
