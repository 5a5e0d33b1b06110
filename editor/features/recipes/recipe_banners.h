#pragma once

#include "editor/ui/window/window_parts.h"

namespace mapwright {

/// Tells the designer what a run means for their work: that some is set aside with another seed,
/// that a painted room needs a lock, or that newer generators would change the level.
void addRecipeBanners(const WindowParts& parts);

} // namespace mapwright
