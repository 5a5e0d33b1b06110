#include "editor/ui/window/window_parts.h"

#include "editor/ui/canvas/canvas.h"

#include <QBoxLayout>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace mapwright {

QMenu& WindowParts::menu(const QString& id) const
{
    auto* found = window.menuBar()->findChild<QMenu*>(id);
    if (!found)
        qFatal("There is no menu %s", qPrintable(id));
    return *found;
}

void WindowParts::addTool(const QString& id, Qt::Key key, std::unique_ptr<Tool> tool,
                          CommandScope scope) const
{
    QMenu& toolsMenu = menu("tools");
    const QList<QAction*> others = toolsMenu.actions();
    ToolBox& tools = context.tools;
    QAction* action = commands.add(toolsMenu,
                                   {"tool." + id,
                                    tool->name(),
                                    id,
                                    {key},
                                    [&tools, id] { tools.choose(id); },
                                    hasLevel(),
                                    [&tools, id] { return tools.chosenId() == id; }},
                                   scope);
    tools.add(id, key, std::move(tool));
    // The tools come before the menu's other commands.
    if (const auto end = std::ranges::find_if(others, &QAction::isSeparator); end != others.end())
        toolsMenu.insertAction(*end, action);
    docks.toolBar("toolsBar").addAction(action);
}

void WindowParts::showObjectMenu() const
{
    auto* popup = new QMenu(&window);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    for (const QString id : {"edit.cut", "edit.copy", "edit.duplicate", "edit.delete"})
        popup->addAction(commands[id]);
    popup->addSeparator();
    popup->addActions(menu("object").actions());
    popup->popup(QCursor::pos());
}

void WindowParts::addLabelledButton(QAction* action, const QString& word) const
{
    QToolBar& bar = docks.toolBar("fileBar");
    action->setIconText(word);
    bar.addAction(action);
    qobject_cast<QToolButton*>(bar.widgetForAction(action))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

void WindowParts::addToolSeparator() const
{
    docks.toolBar("toolsBar").addSeparator();
}

void WindowParts::addPanel(const QString& id, const QString& title, QWidget* panel,
                           Docks::Place place, CommandScope scope) const
{
    docks.addPanel(id, title, panel, place);
    commands.add(docks.panelsMenu(),
                 {"panel." + id, title, {}, {}, [&all = docks, id] { all.reveal(id); }, hasLevel()},
                 scope);
}

void WindowParts::addAboveCanvas(QWidget* bar) const
{
    qobject_cast<QBoxLayout*>(canvas.parentWidget()->parentWidget()->layout())
        ->insertWidget(0, bar);
}

void WindowParts::addInPlaceOfCanvas(QWidget* page) const
{
    qobject_cast<QBoxLayout*>(canvas.parentWidget()->parentWidget()->layout())->addWidget(page, 1);
}

void WindowParts::addBelowCanvas(QWidget* bar) const
{
    canvas.parentWidget()->layout()->addWidget(bar);
}

} // namespace mapwright
