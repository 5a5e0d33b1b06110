#pragma once

namespace mapwright {

struct Parts;

/// Adds the Help menu.
void installHelp(const Parts& parts);

} // namespace mapwright
