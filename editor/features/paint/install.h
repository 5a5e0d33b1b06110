#pragma once

namespace mapwright {

struct WindowParts;

/// Adds the tools that paint cells, and the palette.
void installPaint(const WindowParts& parts);

} // namespace mapwright
