#pragma once

#include "editor/ui/window/window_parts.h"

namespace mapwright {

/// Adds the command that asks what blocks, starts and exits, and proposes the rules that a map
/// suggests.
void addConventions(QMenu& menu, const WindowParts& parts);

} // namespace mapwright
