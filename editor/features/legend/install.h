#pragma once

namespace mapwright {

struct WindowParts;

/// Adds the dialog of terrains and entity types.
void installLegend(const WindowParts& parts);

} // namespace mapwright
