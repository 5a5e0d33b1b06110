#pragma once

namespace mapwright {

struct Parts;

/// Adds the Art menu and the Tiles and Theme panels.
void installArt(const Parts& parts);

} // namespace mapwright
