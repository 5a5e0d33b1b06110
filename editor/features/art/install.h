#pragma once

namespace mapwright {

struct WindowParts;

/// Adds the Art menu and the Tiles and Theme panels.
void installArt(const WindowParts& parts);

} // namespace mapwright
