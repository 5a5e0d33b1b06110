#pragma once

namespace mapwright {

struct WindowParts;

/// Adds the Help menu.
void installHelp(const WindowParts& parts);

} // namespace mapwright
