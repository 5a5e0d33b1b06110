#pragma once

namespace mapwright {

struct WindowParts;

/// Adds the Inspector panel.
void installInspector(const WindowParts& parts);

} // namespace mapwright
