#include "core/edit/object_geometry.h"
#include "editor/app/menus.h"
#include "editor/canvas/canvas.h"
#include "editor/dialogs/legend_dialog.h"
#include "editor/dialogs/preferences_dialog.h"

namespace mapwright {

namespace {

void addHistoryCommands(QMenu& menu, const Parts& parts)
{
    QUndoStack& history = parts.context.document.history();
    Regenerator& regenerator = parts.context.regenerator;
    ToolBox& tools = parts.context.tools;
    // A point just clicked or a reroll under way is the latest thing that the user did.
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
    parts.commands.add(menu, {"edit.undo", Tr::tr("&Undo"), "undo", {"Ctrl+Z"}, undo, canUndo});
    parts.commands.add(menu, {"edit.redo",
                              Tr::tr("&Redo"),
                              "redo",
                              {"Ctrl+Shift+Z"},
                              [&] { history.redo(); },
                              [&] { return history.canRedo(); },
                              {},
                              false,
                              {"Ctrl+Y"}});
}

void selectAll(Context& context)
{
    Workspace& workspace = context.workspace;
    if (context.tools.current().worksOnObjects())
        workspace.selectObjects(
            objectsTouching(workspace.legend(), workspace.level(), workspace.level().bounds()));
    else
        workspace.selectCells(workspace.level().bounds());
}

/// Escape calls off one thing at a time, the most recent first.
void callOff(const Parts& parts)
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
        context.workspace.selectCells({});
}

} // namespace

void fillEditMenu(QMenu& menu, const Parts& parts)
{
    Commands& commands = parts.commands;
    Context& context = parts.context;
    Workspace& workspace = context.workspace;
    Clipboard& clipboard = context.clipboard;
    const auto hasSelection = [&] { return clipboard.hasSelection(); };

    addHistoryCommands(menu, parts);
    menu.addSeparator();
    commands.add(
        menu, {"edit.cut", Tr::tr("Cu&t"), {}, {"Ctrl+X"}, [&] { clipboard.cut(); }, hasSelection});
    commands.add(
        menu,
        {"edit.copy", Tr::tr("&Copy"), {}, {"Ctrl+C"}, [&] { clipboard.copy(); }, hasSelection});
    commands.add(menu, {"edit.paste",
                        Tr::tr("&Paste"),
                        {},
                        {"Ctrl+V"},
                        [&] { clipboard.paste(); },
                        [&] { return workspace.hasLevel() && clipboard.canPaste(); }});
    commands.add(menu, {"edit.duplicate",
                        Tr::tr("Duplicate"),
                        "duplicate",
                        {"Ctrl+D"},
                        [&] { clipboard.duplicate(); },
                        hasSelection});
    commands.add(menu, {"edit.delete",
                        Tr::tr("Delete"),
                        "delete",
                        {"Del"},
                        [&] { clipboard.remove(); },
                        hasSelection});
    menu.addSeparator();
    const auto addTurn = [&](const QString& id, const QString& text, const QString& icon,
                             const QKeySequence& keys, Turn turn) {
        commands.add(menu, {id,
                            text,
                            icon,
                            keys,
                            [&context, turn] { context.tools.current().turn(turn); },
                            [&context] { return context.tools.current().canTurn(); },
                            {},
                            true});
    };
    addTurn("edit.flipX", Tr::tr("Flip left to right"), "flip-x", {"X"}, Turn::FlipX);
    addTurn("edit.flipY", Tr::tr("Flip top to bottom"), "flip-y", {"Y"}, Turn::FlipY);
    addTurn("edit.rotate", Tr::tr("Rotate clockwise"), "rotate", {"Z"}, Turn::Clockwise);
    addTurn("edit.rotateBack", Tr::tr("Rotate anticlockwise"), {}, {"Shift+Z"},
            Turn::Anticlockwise);
    menu.addSeparator();
    commands.add(menu, {"edit.selectAll",
                        Tr::tr("Select &all"),
                        {},
                        {"Ctrl+A"},
                        [&] { selectAll(context); },
                        parts.hasLevel()});
    commands.add(menu, {"edit.invert",
                        Tr::tr("&Invert selection"),
                        {},
                        {"Ctrl+I"},
                        [&] {
                            workspace.selectCells(QRegion(workspace.level().bounds()) -
                                                  workspace.selectedCells());
                        },
                        parts.hasLevel()});
    commands.add(menu, {"edit.selectNone",
                        Tr::tr("Select &none"),
                        {},
                        {"Ctrl+Shift+A"},
                        [&] { workspace.selectCells({}); },
                        hasSelection});
    commands.add(menu, {"edit.cancel",
                        Tr::tr("Cancel or deselect"),
                        {},
                        {"Esc"},
                        [parts] { callOff(parts); },
                        parts.hasLevel(),
                        {},
                        true});
    menu.addSeparator();
    commands.add(menu, {"edit.legend",
                        Tr::tr("Terrains and entity types…"),
                        "edit",
                        {},
                        [parts] { LegendDialog(parts.window, parts.context).exec(); },
                        parts.hasLevel()});
    commands.add(menu, {"edit.preferences", Tr::tr("Pre&ferences…"), {}, {"Ctrl+,"}, [parts] {
                            PreferencesDialog(parts.window, parts.commands).exec();
                        }});
}

} // namespace mapwright
