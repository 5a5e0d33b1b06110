#pragma once

namespace mapwright {

struct Parts;

/// Adds the tools that select cells.
void installSelection(const Parts& parts);

} // namespace mapwright
