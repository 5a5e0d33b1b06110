#pragma once

namespace mapwright {

struct WindowParts;

/// Adds the Playtest menu, the Problems panel, walk mode and the overlays of the checks.
void installPlaytest(const WindowParts& parts);

} // namespace mapwright
