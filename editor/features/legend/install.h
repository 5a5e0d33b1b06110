#pragma once

namespace mapwright {

struct Parts;

/// Adds the dialog of terrains and entity types.
void installLegend(const Parts& parts);

} // namespace mapwright
