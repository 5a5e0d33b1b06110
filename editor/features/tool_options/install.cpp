#include "editor/features/tool_options/install.h"

#include "editor/features/tool_options/options_bar.h"
#include "editor/ui/window/window_parts.h"

namespace mapwright {

void installToolOptions(const WindowParts& parts)
{
    QMenu& menu = parts.menu("tools");
    Workspace& workspace = parts.context.workspace;

    menu.addSeparator();
    const auto resizer = [&workspace](int step) {
        return [&workspace, step] {
            ToolOptions options = workspace.options();
            options.size = std::clamp(options.size + step, 1, ToolOptions::maxSize);
            workspace.setOptions(options);
        };
    };
    parts.commands.add(
        menu,
        {"brush.larger", Tr::tr("Larger brush"), {}, {"]"}, resizer(1), parts.hasLevel(), {}, true},
        CommandScope::Everywhere);
    parts.commands.add(menu,
                       {"brush.smaller",
                        Tr::tr("Smaller brush"),
                        {},
                        {"["},
                        resizer(-1),
                        parts.hasLevel(),
                        {},
                        true},
                       CommandScope::Everywhere);

    parts.docks.addToolBar("optionsBar", new OptionsBar(parts.context, parts.commands),
                           Qt::TopToolBarArea);
}

} // namespace mapwright
