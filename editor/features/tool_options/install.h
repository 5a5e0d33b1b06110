#pragma once

namespace mapwright {

struct Parts;

/// Adds the bar with the current tool's options, and the commands for the brush size.
void installToolOptions(const Parts& parts);

} // namespace mapwright
