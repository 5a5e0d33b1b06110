#pragma once

#include "editor/ui/window/window_parts.h"

namespace mapwright {

void addExportCommands(QMenu& menu, const WindowParts& parts);

} // namespace mapwright
