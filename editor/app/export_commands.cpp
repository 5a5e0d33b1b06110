#include "core/formats/files.h"
#include "core/storage/export_names.h"
#include "editor/app/attempt.h"
#include "editor/app/menus.h"
#include "editor/dialogs/export_dialog.h"
#include "editor/widgets/basics.h"

#include <QDir>

namespace mapwright {

namespace {

using ExportTargets = QMap<int, ExportSettings>;

void rememberTargets(Workspace& workspace, const ExportTargets& targets, bool isOfAll)
{
    workspace.editProject(Tr::tr("Export settings"), [&](Project& project) {
        for (const auto& [id, settings] : targets.asKeyValueRange()) {
            // One export of all levels, as pictures say, must not divert each level's own.
            if (Level* level = project.level(id);
                level && (!isOfAll || level->exportSettings.path.isEmpty()))
                level->exportSettings = settings;
        }
    });
}

/// Exports levels by id, and has each remember how.
void exportLevels(const Parts& parts, const ExportTargets& targets, bool isOfAll = false)
{
    Workspace& workspace = parts.context.workspace;
    parts.files.jobs().finish();
    const Project project = workspace.project();
    QStringList strangers;
    for (const auto& [id, settings] : targets.asKeyValueRange()) {
        if (settings.path != project.level(id)->exportSettings.path)
            strangers.append(settings.path);
    }
    if (!mayReplace(parts.window, strangers))
        return;
    const auto warnings = std::make_shared<QStringList>();
    const auto work = [project, targets, warnings] {
        for (const auto& [id, settings] : targets.asKeyValueRange())
            *warnings += exportLevel(project, *project.level(id), settings);
        warnings->removeDuplicates();
    };
    const auto done = [parts, &workspace, targets, warnings, isOfAll](bool isExported) {
        const QString path = targets.first().path;
        const QString place =
            QDir::toNativeSeparators(targets.size() == 1 ? path : QFileInfo(path).path());
        emit workspace.said(isExported ? Tr::tr("Exported to %1").arg(place) : QString());
        if (!isExported)
            return;
        parts.banners.postList("export", Tr::tr("Exported, with these warnings:"), *warnings);
        // A stroke that is under way would put the old settings back.
        if (workspace.isHeld())
            QObject::connect(
                &workspace, &Workspace::released, &parts.window,
                [&workspace, targets, isOfAll] { rememberTargets(workspace, targets, isOfAll); },
                Qt::SingleShotConnection);
        else
            rememberTargets(workspace, targets, isOfAll);
    };
    emit workspace.said(Tr::tr("Exporting…"));
    parts.files.jobs().start({work, Tr::tr("The export failed."), done});
}

/// The current level's settings, or a good guess at them.
ExportSettings suggestedExport(const Parts& parts)
{
    const Project& project = parts.context.workspace.project();
    const Level& level = parts.context.workspace.level();
    if (!level.exportSettings.path.isEmpty())
        return level.exportSettings;
    ExportSettings settings{QDir(parts.files.folder()).filePath("level.tmx")};
    for (const Level& other : project.levels) {
        if (!other.exportSettings.path.isEmpty())
            settings = other.exportSettings;
    }
    const QFileInfo like(settings.path);
    settings.path =
        like.dir().filePath(exportNames(project).value(level.id) + u'.' + like.suffix());
    return settings;
}

void exportAs(const Parts& parts)
{
    ExportDialog dialog(parts.window, suggestedExport(parts), false);
    if (dialog.exec() == QDialog::Accepted)
        exportLevels(parts, {{parts.context.workspace.level().id, dialog.settings()}});
}

void exportAgain(const Parts& parts)
{
    parts.files.jobs().finish();
    const Level& level = parts.context.workspace.level();
    if (level.exportSettings.path.isEmpty())
        exportAs(parts);
    else
        exportLevels(parts, {{level.id, level.exportSettings}});
}

void exportAll(const Parts& parts)
{
    ExportDialog dialog(parts.window, suggestedExport(parts), true);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QFileInfo like(dialog.settings().path);
    const QHash<int, QString> names = exportNames(parts.context.workspace.project());
    ExportTargets targets;
    for (const auto& [id, name] : names.asKeyValueRange()) {
        targets[id] = dialog.settings();
        targets[id].path = like.dir().filePath(name + u'.' + like.suffix());
    }
    exportLevels(parts, targets, true);
}

} // namespace

void addExportCommands(QMenu& menu, const Parts& parts)
{
    Commands& commands = parts.commands;
    commands.add(menu, {"file.export",
                        Tr::tr("&Export"),
                        "export",
                        {"Ctrl+E"},
                        [parts] { exportAgain(parts); },
                        parts.hasLevel()});
    commands.add(menu, {"file.exportAs",
                        Tr::tr("E&xport as…"),
                        {},
                        {"Ctrl+Shift+E"},
                        [parts] { exportAs(parts); },
                        parts.hasLevel()});
    commands.add(menu, {"file.exportAll",
                        Tr::tr("Export all &levels…"),
                        {},
                        {"Ctrl+Alt+E"},
                        [parts] { exportAll(parts); },
                        parts.hasLevel()});
}

} // namespace mapwright
