#pragma once

#include "editor/ui/window/window_parts.h"

namespace mapwright {

/// Posts a banner when an edit adds to World::apart.
void pointOutLevelsApart(const WindowParts& parts);

} // namespace mapwright
