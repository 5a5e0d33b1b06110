#include "editor/features/levels/install.h"

#include "core/edit/level_edits.h"
#include "core/edit/world_edits.h"
#include "editor/features/levels/level_tabs.h"
#include "editor/features/levels/levels_panel.h"
#include "editor/ui/dialogs/resize_dialog.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/window/new_level.h"
#include "editor/ui/window/window_parts.h"

namespace mapwright {

namespace {

void duplicateAndShow(Workspace& workspace)
{
    const int id = nextIdIn(workspace.project().levels);
    workspace.document().edit(
        Tr::tr("Duplicate level"), EditTarget::level(id),
        [&](Project& project) { duplicateLevel(project, workspace.level().id); });
    workspace.setLevel(id);
}

void askToRenameLevel(const WindowParts& parts)
{
    Workspace& workspace = parts.context.workspace;
    const QString name = askName(&parts.window, Tr::tr("Rename level"), workspace.level().name);
    if (!name.isEmpty())
        workspace.editProject(Tr::tr("Rename level"), [&](Project& project) {
            renameLevel(project, workspace.level().id, name);
        });
}

void deleteLevel(Workspace& workspace)
{
    const int id = workspace.level().id;
    workspace.document().edit(
        Tr::tr("Delete level"), EditTarget::level(id), [id](Project& project) {
            project.levels.removeIf([id](const Level& level) { return level.id == id; });
        });
}

void keepOnly(Workspace& workspace, const QString& label, const QRect& kept)
{
    workspace.attempt([&] {
        workspace.document().edit(label, workspace.target(), [&](Project& project) {
            resizeInWorld(project, workspace.level().id, kept);
        });
    });
    workspace.selection().selectCells({});
}

void showNeighbour(Workspace& workspace, int step)
{
    const QList<Level>& levels = workspace.project().levels;
    const qsizetype index = &workspace.level() - levels.data();
    workspace.setLevel(levels[(index + step + levels.size()) % levels.size()].id);
}

} // namespace

void installLevels(const WindowParts& parts)
{
    QMenu& menu = parts.menu("level");
    Commands& commands = parts.commands;
    Workspace& workspace = parts.context.workspace;
    const auto hasOthers = [&] { return workspace.project().levels.size() > 1; };

    commands.add(menu, {"level.add",
                        Tr::tr("&New level…"),
                        "add",
                        {"Ctrl+Shift+N"},
                        [parts] { askForNewLevel(parts); },
                        parts.hasLevel()});
    commands.add(menu, {"level.duplicate",
                        Tr::tr("&Duplicate level"),
                        "duplicate",
                        {},
                        [&] { duplicateAndShow(workspace); },
                        parts.hasLevel()});
    commands.add(menu, {"level.rename",
                        Tr::tr("Rena&me level…"),
                        "edit",
                        {},
                        [parts] { askToRenameLevel(parts); },
                        parts.hasLevel()});
    commands.add(menu, {"level.delete",
                        Tr::tr("Delete level"),
                        "delete",
                        {},
                        [&] { deleteLevel(workspace); },
                        hasOthers});
    menu.addSeparator();
    commands.add(menu, {"level.resize",
                        Tr::tr("&Resize level…"),
                        "resize",
                        {},
                        [parts, &workspace] {
                            ResizeDialog dialog(parts.window, workspace.level());
                            if (dialog.exec() == QDialog::Accepted)
                                keepOnly(workspace, Tr::tr("Resize level"), dialog.kept());
                        },
                        parts.hasLevel()});
    commands.add(menu, {"level.crop",
                        Tr::tr("&Crop to the selection"),
                        {},
                        {},
                        [&] {
                            keepOnly(workspace, Tr::tr("Crop level"),
                                     workspace.selection().cells().boundingRect());
                        },
                        [&] { return !workspace.selection().cells().isEmpty(); }});

    menu.addSeparator();
    commands.add(menu, {"level.next",
                        Tr::tr("Next level"),
                        {},
                        {"Ctrl+PgDown"},
                        [&] { showNeighbour(workspace, 1); },
                        hasOthers});
    commands.add(menu, {"level.previous",
                        Tr::tr("Previous level"),
                        {},
                        {"Ctrl+PgUp"},
                        [&] { showNeighbour(workspace, -1); },
                        hasOthers});

    parts.addAboveCanvas(new LevelTabs(workspace, commands));
    parts.addPanel("levels", Tr::tr("Levels"), new LevelsPanel(parts.context, commands),
                   Docks::Place::BottomLeft);
}

} // namespace mapwright
