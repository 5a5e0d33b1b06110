#pragma once

namespace mapwright {

struct WindowParts;

/// Adds the status bar.
void installStatus(const WindowParts& parts);

} // namespace mapwright
