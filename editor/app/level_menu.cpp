#include "core/edit/level_edits.h"
#include "core/edit/resize.h"
#include "editor/app/menus.h"
#include "editor/dialogs/blocking_dialog.h"
#include "editor/dialogs/new_level_dialog.h"
#include "editor/dialogs/resize_dialog.h"
#include "editor/widgets/basics.h"

namespace mapwright {

namespace {

void addAndShow(Workspace& workspace, const QString& label, const Level& level, int mergeId)
{
    const int id = nextIdIn(workspace.project().levels);
    workspace.document().edit(
        label, id, [&](Project& project) { project.addLevel(level); }, mergeId);
    workspace.setLevel(id);
}

void duplicateLevel(Workspace& workspace)
{
    Level copy = workspace.level();
    copy.exportSettings.path.clear(); // Or its export would replace the original's.
    addAndShow(workspace, Tr::tr("Duplicate level"), copy, Document::noMerge);
}

void askToRenameLevel(const Parts& parts)
{
    Workspace& workspace = parts.context.workspace;
    const QString name = askName(&parts.window, Tr::tr("Rename level"), workspace.level().name);
    if (!name.isEmpty())
        workspace.editProject(Tr::tr("Rename level"), [&](Project& project) {
            renameLevel(project, workspace.level().id, name);
        });
}

void askWhatBlocks(const Parts& parts)
{
    Workspace& workspace = parts.context.workspace;
    BlockingDialog dialog(parts.window, workspace.project(), workspace.level());
    if (dialog.exec() == QDialog::Accepted)
        workspace.edit(dialog.windowTitle(),
                       [&](Level& level) { level.rules.blocking = dialog.blocking(); });
}

void deleteLevel(Workspace& workspace)
{
    const int id = workspace.level().id;
    workspace.document().edit(Tr::tr("Delete level"), id, [id](Project& project) {
        project.levels.removeIf([id](const Level& level) { return level.id == id; });
    });
}

void keepOnly(Workspace& workspace, const QString& label, const QRect& kept)
{
    workspace.edit(label, [&](Level& level) { resizeLevel(level, kept); });
    workspace.selectCells({});
}

void showNeighbour(Workspace& workspace, int step)
{
    const QList<Level>& levels = workspace.project().levels;
    const qsizetype index = &workspace.level() - levels.data();
    workspace.setLevel(levels[(index + step + levels.size()) % levels.size()].id);
}

} // namespace

void addAndGenerate(Context& context, const Level& level)
{
    const int mergeId = Document::newMergeId();
    const QString label = Tr::tr("New level");
    addAndShow(context.workspace, label, level, mergeId);
    if (!level.recipe.steps.isEmpty())
        context.regenerator.run(label, context.regenerator.plan(), mergeId);
}

void fillLevelMenu(QMenu& menu, const Parts& parts)
{
    Commands& commands = parts.commands;
    Workspace& workspace = parts.context.workspace;
    const auto hasOthers = [&] { return workspace.project().levels.size() > 1; };

    commands.add(menu, {"level.add",
                        Tr::tr("&New level…"),
                        "add",
                        {"Ctrl+Shift+N"},
                        [parts] {
                            NewLevelDialog dialog(parts.window, parts.context.workspace.project(),
                                                  parts.context.generators);
                            if (dialog.exec() != QDialog::Accepted)
                                return;
                            parts.context.workspace.editProject(
                                Tr::tr("Add the preset's terrains"),
                                [&](Project& project) { project.legend = dialog.legend(); });
                            addAndGenerate(parts.context, dialog.level());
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
                                     workspace.selectedCells().boundingRect());
                        },
                        [&] { return !workspace.selectedCells().isEmpty(); }});
    commands.add(menu, {"level.rules.blocking",
                        Tr::tr("What &blocks…"),
                        {},
                        {},
                        [parts] { askWhatBlocks(parts); },
                        [&] {
                            return std::ranges::any_of(workspace.level().placedLayers(),
                                                       [](const PlacedLayer& placed) {
                                                           return placed.layer->as<TileLayer>() ||
                                                                  placed.layer->as<ObjectLayer>();
                                                       });
                        }});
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
}

} // namespace mapwright
