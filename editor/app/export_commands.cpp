#include "core/formats/files.h"
#include "core/storage/export_names.h"
#include "editor/app/attempt.h"
#include "editor/app/menus.h"
#include "editor/dialogs/export_dialog.h"
#include "editor/widgets/basics.h"

#include <QDir>

namespace mapwright {

namespace {

/// Exports levels by id, and has each remember how.
void exportLevels(const Parts& parts, const QMap<int, ExportSettings>& targets,
                  bool isOfAll = false)
{
    Workspace& workspace = parts.context.workspace;
    const Project project = workspace.project();
    QStringList strangers;
    for (const auto& [id, settings] : targets.asKeyValueRange()) {
        if (settings.path != project.level(id)->exportSettings.path)
            strangers.append(settings.path);
    }
    QStringList warnings;
    const auto write = [&] {
        for (const auto& [id, settings] : targets.asKeyValueRange())
            warnings += exportLevel(project, *project.level(id), settings);
    };
    if (!mayReplace(parts.window, strangers) ||
        !attempt(parts.window, Tr::tr("The export failed."), write))
        return;
    warnings.removeDuplicates();
    parts.banners.postList("export", Tr::tr("Exported, with these warnings:"), warnings);
    workspace.editProject(Tr::tr("Export settings"), [&](Project& edited) {
        for (const auto& [id, settings] : targets.asKeyValueRange()) {
            // One export of all levels, as pictures say, must not divert each level's own.
            if (ExportSettings& own = edited.level(id)->exportSettings;
                !isOfAll || own.path.isEmpty())
                own = settings;
        }
    });
    const QString path = targets.first().path;
    emit workspace.said(
        Tr::tr("Exported to %1")
            .arg(QDir::toNativeSeparators(targets.size() == 1 ? path : QFileInfo(path).path())));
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
    QMap<int, ExportSettings> targets;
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
