#pragma once

namespace mapwright {

struct WindowParts;

/// Adds the tools that place, draw and move objects, and the commands for their order.
void installObjects(const WindowParts& parts);

} // namespace mapwright
