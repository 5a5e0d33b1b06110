#pragma once

namespace mapwright {

struct Parts;

/// Adds the tools that paint cells, and the palette.
void installPaint(const Parts& parts);

} // namespace mapwright
