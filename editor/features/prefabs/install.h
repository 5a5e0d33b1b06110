#pragma once

namespace mapwright {

struct WindowParts;

/// Adds the Prefab menu, and the panels, bars and tool for editing a prefab.
void installPrefabs(const WindowParts& parts);

} // namespace mapwright
