#include "editor/features/status/install.h"

#include "editor/features/status/status_bar.h"
#include "editor/ui/window/window_parts.h"

namespace mapwright {

void installStatus(const WindowParts& parts)
{
    parts.window.setStatusBar(new StatusBar(parts.context, parts.canvas, parts.commands));
}

} // namespace mapwright
