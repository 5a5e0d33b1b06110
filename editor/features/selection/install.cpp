#include "editor/features/selection/install.h"

#include "editor/features/selection/select_tool.h"
#include "editor/ui/window/window_parts.h"

namespace mapwright {

void installSelection(const WindowParts& parts)
{
    using enum SelectTool::Kind;
    constexpr auto everywhere = CommandScope::Everywhere;
    Workspace& workspace = parts.context.workspace;
    parts.addToolSeparator();
    parts.addTool("select", Qt::Key_R, std::make_unique<SelectTool>(workspace, Rectangle),
                  everywhere);
    parts.addTool("wand", Qt::Key_W, std::make_unique<SelectTool>(workspace, Wand), everywhere);
    parts.addTool("same", Qt::Key_S, std::make_unique<SelectTool>(workspace, SameTile), everywhere);
}

} // namespace mapwright
