#pragma once

namespace mapwright {

struct Parts;

/// Adds the Level menu, the level tabs and the Levels panel.
void installLevels(const Parts& parts);

} // namespace mapwright
