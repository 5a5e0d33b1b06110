#pragma once

#include "editor/ui/window/window_parts.h"

namespace mapwright {

void fillGenerateMenu(QMenu& menu, const WindowParts& parts);

} // namespace mapwright
