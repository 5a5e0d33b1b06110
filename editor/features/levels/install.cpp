#include "editor/features/levels/install.h"

#include "core/edit/level_edits.h"
#include "core/edit/resize.h"
#include "editor/document/level_actions.h"
#include "editor/features/levels/level_tabs.h"
#include "editor/features/levels/levels_panel.h"
#include "editor/features/levels/new_level_dialog.h"
#include "editor/ui/dialogs/resize_dialog.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/window/window_parts.h"

namespace mapwright {

namespace {

void duplicateLevel(Workspace& workspace)
{
    Level copy = workspace.level();
    copy.exportSettings.path.clear(); // Otherwise its export would overwrite the original's.
    addAndShow(workspace, Tr::tr("Duplicate level"), copy, Document::noMerge);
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
    workspace.edit(label, [&](Level& level) { resizeLevel(level, kept); });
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
                        [parts] {
                            const Project& current = parts.context.workspace.project();
                            NewLevelDialog dialog(parts.window, current, parts.context.generators,
                                                  current.ldtk.theme);
                            if (dialog.exec() != QDialog::Accepted)
                                return;
                            parts.context.workspace.editProject(
                                Tr::tr("Add what the preset needs"), [&](Project& project) {
                                    // A generator may have finished while the dialog was open.
                                    const QList<Level> levels = project.levels;
                                    project = dialog.project();
                                    project.levels = levels;
                                });
                            addAndGenerate(parts.context.workspace, parts.context.regenerator,
                                           dialog.level());
                        },
                        parts.hasLevel()});
    commands.add(menu, {"level.duplicate",
                        Tr::tr("&Duplicate level"),
                        "duplicate",
                        {},
                        [&] { duplicateLevel(workspace); },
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
