#pragma once

#include "editor/ui/window/window_parts.h"

namespace mapwright {

/// Adds the banners that explain how a run affects the user's work: hand work is set aside with
/// another seed, a painted room needs a lock, or newer generators would change the level.
void addRecipeBanners(const WindowParts& parts);

} // namespace mapwright
