#include "editor/features/editing/install.h"

#include "core/edit/object_geometry.h"
#include "editor/features/editing/clipboard.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/window/window_parts.h"
#include <QClipboard>
#include <QGuiApplication>
#include <QToolBar>
#include <QUndoView>

namespace mapwright {

namespace {

void addHistoryCommands(QMenu& menu, const WindowParts& parts)
{
    QUndoStack& history = parts.context.document.history();
    Regenerator& regenerator = parts.context.regenerator;
    ToolBox& tools = parts.context.tools;
    // Undo first applies to a point that was just clicked or to a running reroll, because that is
    // the user's latest action.
    const auto undo = [&] {
        if (tools.current().canStepBack())
            tools.current().stepBack();
        else if (regenerator.isBusy())
            regenerator.cancel();
        else
            history.undo();
    };
    const auto canUndo = [&] {
        return history.canUndo() || regenerator.isBusy() || tools.current().canStepBack();
    };
    parts.commands.add(menu, {"edit.undo", Tr::tr("&Undo"), "undo", {"Ctrl+Z"}, undo, canUndo},
                       CommandScope::Everywhere);
    parts.commands.add(menu,
                       {"edit.redo",
                        Tr::tr("&Redo"),
                        "redo",
                        {"Ctrl+Shift+Z"},
                        [&] { history.redo(); },
                        [&] { return history.canRedo(); },
                        {},
                        false,
                        {"Ctrl+Y"}},
                       CommandScope::Everywhere);
}

void addHistoryPanel(const WindowParts& parts)
{
    auto* history = new QUndoView(&parts.context.document.history());
    history->setAccessibleName(Tr::tr("History"));
    history->setEmptyLabel(Tr::tr("Before any edit"));
    parts.addPanel("history", Tr::tr("History"), history, Docks::Place::BottomLeft,
                   CommandScope::Everywhere);
}

void selectAll(Context& context)
{
    Workspace& workspace = context.workspace;
    const auto allObjects = [legend = workspace.legend(), level = workspace.level()] {
        return objectsTouching(legend, level, level.bounds());
    };
    if (!context.tools.current().worksOnObjects())
        workspace.selection().selectCells(workspace.level().bounds());
    else if (const auto objects = workspace.resultOfLongWork(Tr::tr("Select objects"), allObjects))
        workspace.selection().selectObjects(*objects);
}

/// Cancels one action for each press of Escape, starting with the most recent.
void cancelCurrentAction(const WindowParts& parts)
{
    Context& context = parts.context;
    const bool wasElsewhere = !parts.canvas.hasFocus() && parts.window.focusWidget() &&
                              parts.window.focusWidget()->testAttribute(Qt::WA_InputMethodEnabled);
    parts.canvas.setFocus();
    parts.canvas.viewport()->update();
    if (context.tools.current().cancel() || wasElsewhere)
        return;
    if (context.regenerator.isBusy())
        context.regenerator.cancel();
    else if (context.timeline.position() < context.timeline.count() || context.timeline.isLoading())
        context.timeline.leave();
    else
        context.workspace.selection().selectCells({});
}

} // namespace

void installEditing(const WindowParts& parts)
{
    QMenu& menu = parts.menu("edit");
    Commands& commands = parts.commands;
    Context& context = parts.context;
    Workspace& workspace = context.workspace;
    Clipboard& clipboard = *new Clipboard(workspace, context.tools, parts.window);
    const auto hasSelection = [&] { return clipboard.hasSelection(); };

    // Asking another process for its formats is too slow for each refresh of the commands.
    const auto canPaste = std::make_shared<bool>(Clipboard::canPaste());
    QObject::connect(QGuiApplication::clipboard(), &QClipboard::dataChanged, &commands,
                     [&commands, canPaste] {
                         *canPaste = Clipboard::canPaste();
                         commands.refresh();
                     });

    addHistoryCommands(menu, parts);
    menu.addSeparator();
    commands.add(
        menu, {"edit.cut", Tr::tr("Cu&t"), {}, {"Ctrl+X"}, [&] { clipboard.cut(); }, hasSelection},
        CommandScope::Everywhere);
    commands.add(
        menu,
        {"edit.copy", Tr::tr("&Copy"), {}, {"Ctrl+C"}, [&] { clipboard.copy(); }, hasSelection},
        CommandScope::Everywhere);
    commands.add(menu,
                 {"edit.paste",
                  Tr::tr("&Paste"),
                  {},
                  {"Ctrl+V"},
                  [&] { clipboard.paste(); },
                  [&workspace, canPaste] { return workspace.hasLevel() && *canPaste; }},
                 CommandScope::Everywhere);
    commands.add(menu,
                 {"edit.duplicate",
                  Tr::tr("Duplicate"),
                  "duplicate",
                  {"Ctrl+D"},
                  [&] { clipboard.duplicate(); },
                  hasSelection},
                 CommandScope::Everywhere);
    commands.add(menu,
                 {"edit.delete",
                  Tr::tr("Delete"),
                  "delete",
                  {"Del"},
                  [&] { clipboard.remove(); },
                  hasSelection},
                 CommandScope::Everywhere);
    menu.addSeparator();
    const auto addTurn = [&](const QString& id, const QString& text, const QString& icon,
                             const QKeySequence& keys, Turn turn) {
        commands.add(menu,
                     {id,
                      text,
                      icon,
                      keys,
                      [&context, turn] { context.tools.current().turn(turn); },
                      [&context] { return context.tools.current().canTurn(); },
                      {},
                      true},
                     CommandScope::Everywhere);
    };
    addTurn("edit.flipX", Tr::tr("Flip left to right"), "flip-x", {"X"}, Turn::FlipX);
    addTurn("edit.flipY", Tr::tr("Flip top to bottom"), "flip-y", {"Y"}, Turn::FlipY);
    addTurn("edit.rotate", Tr::tr("Rotate clockwise"), "rotate", {"Z"}, Turn::Clockwise);
    addTurn("edit.rotateBack", Tr::tr("Rotate anticlockwise"), {}, {"Shift+Z"},
            Turn::Anticlockwise);
    menu.addSeparator();
    commands.add(menu,
                 {"edit.selectAll",
                  Tr::tr("Select &all"),
                  {},
                  {"Ctrl+A"},
                  [&] { selectAll(context); },
                  parts.hasLevel()},
                 CommandScope::Everywhere);
    commands.add(menu,
                 {"edit.invert",
                  Tr::tr("&Invert selection"),
                  {},
                  {"Ctrl+I"},
                  [&] {
                      workspace.selection().selectCells(QRegion(workspace.level().bounds()) -
                                                        workspace.selection().cells());
                  },
                  parts.hasLevel()},
                 CommandScope::Everywhere);
    commands.add(menu,
                 {"edit.selectNone",
                  Tr::tr("Select &none"),
                  {},
                  {"Ctrl+Shift+A"},
                  [&] { workspace.selection().selectCells({}); },
                  hasSelection},
                 CommandScope::Everywhere);
    commands.add(menu,
                 {"edit.cancel",
                  Tr::tr("Cancel or deselect"),
                  {},
                  {"Esc"},
                  [parts] { cancelCurrentAction(parts); },
                  parts.hasLevel(),
                  {},
                  true},
                 CommandScope::Everywhere);

    addHistoryPanel(parts);
    QToolBar& bar = parts.docks.toolBar("fileBar");
    for (const QString id : {"edit.undo", "edit.redo"})
        bar.addAction(commands[id]);
    bar.addSeparator();
}

} // namespace mapwright
