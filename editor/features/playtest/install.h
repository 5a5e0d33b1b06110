#pragma once

namespace mapwright {

struct Parts;

/// Adds the Playtest menu, the Problems panel, walk mode and the overlays of the checks.
void installPlaytest(const Parts& parts);

} // namespace mapwright
