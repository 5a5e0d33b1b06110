#pragma once

namespace mapwright {

struct WindowParts;

/// Adds the Level menu, the level tabs and the Levels panel.
void installLevels(const WindowParts& parts);

} // namespace mapwright
