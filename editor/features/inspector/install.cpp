#include "editor/features/inspector/install.h"

#include "editor/features/inspector/inspector_panel.h"
#include "editor/ui/window/window_parts.h"

namespace mapwright {

void installInspector(const WindowParts& parts)
{
    Context& context = parts.context;
    parts.addPanel("inspector", Tr::tr("Inspector"), new InspectorPanel(context, parts.commands),
                   Docks::Place::TopRight, CommandScope::Everywhere);
    context.workspace.on(Workspace::Selection, &parts.docks, [&context, &docks = parts.docks] {
        if (!context.workspace.selection().objects().isEmpty() &&
            !context.tools.current().acceptsInk(Ink::Entity))
            docks.raise("inspector");
    });
}

} // namespace mapwright
