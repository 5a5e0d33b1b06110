#include "editor/features/paint/install.h"

#include "editor/features/paint/area_tools.h"
#include "editor/features/paint/brush_tools.h"
#include "editor/features/paint/palette_panel.h"
#include "editor/ui/window/window_parts.h"

namespace mapwright {

void installPaint(const WindowParts& parts)
{
    constexpr auto everywhere = CommandScope::Everywhere;
    Workspace& workspace = parts.context.workspace;
    parts.addTool("terrain", Qt::Key_T, std::make_unique<TerrainTool>(workspace), everywhere);
    parts.addTool("stamp", Qt::Key_B, std::make_unique<StampTool>(workspace), everywhere);
    parts.addTool("fill", Qt::Key_F, std::make_unique<FillTool>(workspace), everywhere);
    parts.addTool("shapes", Qt::Key_P, std::make_unique<ShapeTool>(workspace), everywhere);
    parts.addTool("eraser", Qt::Key_E, std::make_unique<EraserTool>(workspace), everywhere);
    parts.addTool("revert", Qt::Key_G, std::make_unique<RevertTool>(workspace));
    parts.addTool("picker", Qt::Key_I, std::make_unique<PickerTool>(workspace), everywhere);

    parts.addPanel("palette", Tr::tr("Palette"), new PalettePanel(workspace, parts.commands),
                   Docks::Place::TopLeft, everywhere);
    QObject::connect(&parts.context.tools, &ToolBox::chosen, &parts.docks,
                     [&docks = parts.docks](const QString& toolId) {
                         if (toolId == u"terrain" || toolId == u"entity")
                             docks.raise("palette");
                     });
}

} // namespace mapwright
