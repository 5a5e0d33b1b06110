#include "editor/app/docks.h"

namespace mapwright {

namespace {

QAction* addToolCommand(QMenu& menu, const Parts& parts, const ToolBox::Entry& entry)
{
    ToolBox& tools = parts.context.tools;
    return parts.commands.add(menu, {"tool." + entry.id,
                                     entry.tool->name(),
                                     entry.id,
                                     {entry.key},
                                     [&tools, id = entry.id] { tools.choose(id); },
                                     parts.hasLevel(),
                                     [&tools, id = entry.id] { return tools.chosenId() == id; }});
}

} // namespace

void Parts::addTool(const QString& id, Qt::Key key, std::unique_ptr<Tool> tool) const
{
    QMenu& tools = menu("tools");
    const QList<QAction*> actions = tools.actions();
    context.tools.add(id, key, std::move(tool));
    QAction* action = addToolCommand(tools, *this, context.tools.entries().back());
    tools.insertAction(*std::ranges::find_if(actions, &QAction::isSeparator), action);
    docks.toolBar("toolsBar").addAction(action);
}

void fillToolsMenu(QMenu& menu, const Parts& parts)
{
    Workspace& workspace = parts.context.workspace;
    for (const ToolBox::Entry& entry : parts.context.tools.entries())
        addToolCommand(menu, parts, entry);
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
