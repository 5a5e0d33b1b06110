#pragma once

#include "editor/ui/window/window_parts.h"

namespace mapwright {

/// Adds the rule editor and the rule tool.
void installRules(const WindowParts& parts);

} // namespace mapwright
