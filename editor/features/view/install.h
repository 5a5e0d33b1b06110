#pragma once

namespace mapwright {

struct Parts;

/// Adds the View menu and the minimap.
void installView(const Parts& parts);

} // namespace mapwright
