#pragma once

namespace mapwright {

struct Parts;

/// Adds the Inspector panel.
void installInspector(const Parts& parts);

} // namespace mapwright
