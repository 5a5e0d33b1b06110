#pragma once

namespace mapwright {

struct WindowParts;

/// Adds the bar with the current tool's options, and the commands for the brush size.
void installToolOptions(const WindowParts& parts);

} // namespace mapwright
