#include "editor/features/minimap/install.h"

#include "editor/features/minimap/minimap.h"
#include "editor/ui/window/window_parts.h"

namespace mapwright {

void installMinimap(const WindowParts& parts)
{
    parts.addPanel("minimap", Tr::tr("Minimap"), new Minimap(parts.context, parts.canvas),
                   Docks::Place::BottomRight);
}

} // namespace mapwright
