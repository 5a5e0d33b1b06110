#include "editor/features/prefabs/prefab_tasks.h"

#include "core/formats/registry.h"
#include "core/prefabs/capture.h"
#include "core/prefabs/prefab_edits.h"
#include "core/prefabs/prefab_level.h"
#include "core/storage/built_in_prefabs.h"
#include "core/storage/prefab_import.h"
#include "editor/ui/dialogs/blocking_dialog.h"
#include "editor/ui/dialogs/resize_dialog.h"
#include "editor/ui/widgets/attempt.h"

#include "core/base/error.h"
#include "core/generate/prefab_changes.h"
#include "core/prefabs/room_templates.h"
#include "core/prefabs/usage.h"
#include <QFileDialog>

namespace mapwright {

namespace {

void addAndOpenPrefab(Workspace& workspace, const QString& label, const Prefab& prefab)
{
    const EditTarget added = EditTarget::prefab(int(workspace.project().prefabs.size()));
    workspace.document().edit(label, added, [&](Project& project) { addPrefab(project, prefab); });
    workspace.open(added);
}

/// `level` belongs to `project`, which need not be the open one.
void captureAndOpen(const WindowParts& parts, const Project& project, Level level,
                    const QRegion& cells, const QString& name)
{
    if (needsBlockingForPrefab(level)) {
        BlockingDialog dialog(parts.window, project, level);
        if (dialog.exec() != QDialog::Accepted)
            return;
        level.rules = dialog.rules();
    }
    Workspace& workspace = parts.context.workspace;
    Prefab prefab;
    if (!attempt(parts.window, Tr::tr("No prefab could be made."),
                 [&] { prefab = capturePrefab(project, level, cells, name); }))
        return;
    addAndOpenPrefab(workspace, Tr::tr("New prefab"), prefab);
    if (prefab.isSideView())
        return;
    parts.context.tools.choose("socket");
    emit workspace.statusMessage(
        Tr::tr("Found %n socket(s) at doors and gaps. Click the outline to add more.", nullptr,
               int(prefab.sockets.size())));
}

} // namespace

void openPrefab(Workspace& workspace, int index)
{
    const auto count = int(workspace.project().prefabs.size());
    if (count == 0)
        addBlankPrefab(workspace);
    else
        workspace.open(EditTarget::prefab(std::min(index, count - 1)));
}

void closePrefab(Workspace& workspace)
{
    workspace.setLevel(workspace.current().homeLevel().id);
}

void addBlankPrefab(Workspace& workspace)
{
    const QString name = Tr::tr("New room");
    addAndOpenPrefab(workspace, Tr::tr("New prefab"),
                     viewOfPrefabsFor(workspace.level()) == View::Side
                         ? blankTemplate(workspace.project(), name)
                         : blankPrefab(workspace.legend(), name));
}

void makePrefabOfSelection(const WindowParts& parts)
{
    const Workspace& workspace = parts.context.workspace;
    captureAndOpen(parts, workspace.project(), workspace.level(), workspace.selection().cells(),
                   Tr::tr("New room"));
}

void askToImportPrefab(const WindowParts& parts)
{
    const QString path = QFileDialog::getOpenFileName(
        &parts.window, Tr::tr("Import a prefab"), parts.files.folder(),
        Tr::tr("Maps") + " (" + filePatterns(Format::ReadsMaps) + u')');
    if (!path.isEmpty())
        importPrefab(parts, path);
}

void importPrefab(const WindowParts& parts, const QString& path)
{
    Project read;
    QStringList warnings;
    if (!attempt(parts.window, Tr::tr("The file could not be opened."), [&] {
            read = withMapForPrefab(parts.context.workspace.project(), path, warnings);
        }))
        return;
    const Level& map = read.levels.constFirst();
    captureAndOpen(parts, read, map, map.bounds(), map.name);
    parts.banners.postList("prefab", Tr::tr("The map was read with these warnings:"), warnings);
}

void restorePrefabs(Workspace& workspace)
{
    const qsizetype count = missingBuiltInPrefabs(workspace.project()).size();
    if (workspace.editProject(Tr::tr("Restore prefabs"), restoreBuiltInPrefabs))
        emit workspace.statusMessage(
            Tr::tr("Restored %n built-in prefab(s).", nullptr, int(count)));
}

void duplicateOpenPrefab(Workspace& workspace)
{
    Prefab copy = *workspace.prefab();
    copy.name = displayName(copy.name);
    addAndOpenPrefab(workspace, Tr::tr("Duplicate prefab"), copy);
}

void renameOpenPrefab(Workspace& workspace, const QString& name)
{
    const EditTarget target = workspace.target();
    try {
        workspace.document().edit(Tr::tr("Rename prefab"), target, [&](Project& project) {
            renamePrefabEverywhere(project, target.id, name.simplified());
        });
    } catch (const Error& error) {
        emit workspace.statusMessage(error.message());
    }
}

void askToResizePrefab(const WindowParts& parts)
{
    Workspace& workspace = parts.context.workspace;
    const Prefab before = *workspace.prefab();
    ResizeDialog dialog(parts.window, Tr::tr("Resize prefab"), before.cells.size(), maxPrefabSide,
                        [&](const QRect& kept) { return resizingCutsPrefab(before, kept); });
    if (dialog.exec() != QDialog::Accepted)
        return;
    workspace.editPrefab(dialog.windowTitle(),
                         [&](Prefab& prefab) { resizePrefab(prefab, dialog.kept()); });
    workspace.selection().selectCells({});
}

void deleteOpenPrefab(Workspace& workspace)
{
    const int index = workspace.target().id;
    // The next prefab takes over the index, so a neighbour must be opened only for the last one.
    if (index > 0 && index == workspace.project().prefabs.size() - 1)
        openPrefab(workspace, index - 1);
    workspace.document().edit(Tr::tr("Delete prefab"), EditTarget::prefab(index),
                              [index](Project& project) { removePrefab(project, index); });
}

} // namespace mapwright
