#include "editor/app/menus.h"

namespace mapwright {

void fillToolsMenu(QMenu& menu, const Parts& parts)
{
    ToolBox& tools = parts.context.tools;
    Workspace& workspace = parts.context.workspace;
    for (const ToolBox::Entry& entry : tools.entries()) {
        parts.commands.add(menu, {"tool." + entry.id,
                                  entry.tool->name(),
                                  entry.id,
                                  {entry.key},
                                  [&] { tools.choose(entry.id); },
                                  parts.hasLevel(),
                                  [&] { return tools.chosenId() == entry.id; }});
    }
    menu.addSeparator();
    const auto resizer = [&workspace](int step) {
        return [&workspace, step] {
            ToolOptions options = workspace.options();
            options.size = std::clamp(options.size + step, 1, ToolOptions::greatestSize);
            workspace.setOptions(options);
        };
    };
    parts.commands.add(menu, {"brush.larger",
                              Tr::tr("Larger brush"),
                              {},
                              {"]"},
                              resizer(1),
                              parts.hasLevel(),
                              {},
                              true});
    parts.commands.add(menu, {"brush.smaller",
                              Tr::tr("Smaller brush"),
                              {},
                              {"["},
                              resizer(-1),
                              parts.hasLevel(),
                              {},
                              true});
}

} // namespace mapwright
