#include "editor/features/objects/install.h"

#include "editor/features/objects/entity_tool.h"
#include "editor/features/objects/object_tool.h"
#include "editor/features/objects/shape_object_tool.h"
#include "editor/ui/window/window_parts.h"

namespace mapwright {

void installObjects(const WindowParts& parts)
{
    constexpr auto everywhere = CommandScope::Everywhere;
    Workspace& workspace = parts.context.workspace;
    parts.addToolSeparator();
    parts.addTool("objects", Qt::Key_V, std::make_unique<ObjectTool>(workspace), everywhere);
    parts.addTool("entity", Qt::Key_N, std::make_unique<EntityTool>(workspace), everywhere);
    parts.addTool("draw", Qt::Key_D, std::make_unique<ShapeObjectTool>(workspace));
}

} // namespace mapwright
