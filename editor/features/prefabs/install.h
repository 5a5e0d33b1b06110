#pragma once

namespace mapwright {

struct Parts;

/// Adds the Prefab menu, and the panels, bars and tool for editing a prefab.
void installPrefabs(const Parts& parts);

} // namespace mapwright
