#pragma once

namespace mapwright {

struct Parts;

/// Adds the status bar.
void installStatus(const Parts& parts);

} // namespace mapwright
