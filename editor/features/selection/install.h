#pragma once

namespace mapwright {

struct WindowParts;

/// Adds the tools that select cells.
void installSelection(const WindowParts& parts);

} // namespace mapwright
