#include "editor/features/files/export_commands.h"

#include "core/formats/export_names.h"
#include "core/formats/level_export.h"
#include "core/formats/registry.h"
#include "editor/features/files/after_export.h"
#include "editor/features/files/export_dialog.h"
#include "editor/ui/widgets/basics.h"

#include <QDir>

namespace mapwright {

namespace {

/// Runs the export commands, and keeps the settings of failed or cancelled exports.
class Exporter : public QObject {
public:
    Exporter(const WindowParts& parts, AfterExport& afterExport)
        : QObject(&parts.window), m_parts(parts), m_workspace(parts.context.workspace),
          m_afterExport(afterExport)
    {
        connect(&parts.context.document, &Document::replaced, this, [this] {
            m_unfinished.clear();
            m_lastOfAll.reset();
        });
    }

    void exportAs(bool prefersRunning = false)
    {
        const int id = m_workspace.level().id;
        ExportDialog dialog(m_parts.window,
                            m_unfinished.value(id, suggestedSettings(prefersRunning)), false,
                            m_parts.context.document.project(), id);
        if (prefersRunning)
            dialog.preferRunning();
        if (!ask(dialog))
            return;
        m_unfinished[id] = dialog.settings();
        start(taskFor(id, dialog.settings(), dialog.runsCommand()));
    }

    void exportAgain(bool runsCommand)
    {
        m_parts.files.jobs().finish();
        const Level& level = levelWithExport();
        if (!runsCommand && isWorldWithoutExports())
            exportAll();
        else if (level.exportSettings.path.isEmpty() ||
                 (runsCommand && level.exportSettings.command.isEmpty()))
            exportAs(runsCommand);
        else
            start(taskFor(level.id, level.exportSettings, runsCommand));
    }

    void exportAll()
    {
        ExportDialog dialog(m_parts.window, m_lastOfAll.value_or(suggestedForAll()), true,
                            m_parts.context.document.project(), m_workspace.level().id);
        if (!ask(dialog))
            return;
        m_lastOfAll = dialog.settings();
        Task task{.levelToRun = dialog.runsCommand() ? m_workspace.level().id : 0};
        if (formatHas(dialog.settings().path, Format::ExportsAllLevels)) {
            task.targets[m_workspace.level().id] = dialog.settings();
            start(task);
            return;
        }
        const QHash<int, QString> paths =
            targetsOfAllLevels(m_workspace.project(), dialog.settings().path);
        for (const auto& [id, path] : paths.asKeyValueRange()) {
            task.targets[id] = dialog.settings();
            task.targets[id].path = path;
        }
        start(task);
    }

private:
    struct Task {
        /// The export settings, by level id.
        QMap<int, ExportSettings> targets;
        /// The files that the user has agreed to replace.
        QStringList allowed;
        /// The id of the level whose command runs once all are exported, or 0.
        int levelToRun = 0;
    };

    struct Outcome {
        QStringList warnings;
        QList<ExportConflict> conflicts;
    };

    /// Returns the level whose export is to be repeated: the current one or, if that has none,
    /// one whose export holds all levels.
    const Level& levelWithExport() const
    {
        for (const Level& other : m_workspace.project().levels) {
            if (m_workspace.level().exportSettings.path.isEmpty() &&
                formatHas(other.exportSettings.path, Format::ExportsAllLevels))
                return other;
        }
        return m_workspace.level();
    }

    /// Returns true for the first export of a game, which one level alone would leave with dead
    /// links.
    bool isWorldWithoutExports() const
    {
        const Project& project = m_workspace.project();
        return project.world.places.size() > 1 && project.world.contains(m_workspace.level().id) &&
               m_unfinished.isEmpty() &&
               std::ranges::all_of(project.levels, [](const Level& level) {
                   return level.exportSettings.path.isEmpty();
               });
    }

    /// Also repeats the exports of the levels whose links would otherwise lead to where this one
    /// was.
    Task taskFor(int id, const ExportSettings& settings, bool runsCommand) const
    {
        Task task{.targets = {{id, settings}}, .levelToRun = runsCommand ? id : 0};
        const Project& project = m_workspace.project();
        for (const int other : levelsToExportWith(project, id, settings.path)) {
            const ExportSettings& earlier = project.level(other)->exportSettings;
            if (formatOf(earlier.path) == formatOf(settings.path) &&
                QFileInfo::exists(earlier.path) && earlier.path != settings.path)
                task.targets[other] = earlier;
        }
        return task;
    }

    /// Returns false if the user cancels.
    bool ask(ExportDialog& dialog)
    {
        const QString earlier = dialog.settings().command;
        if (dialog.exec() != QDialog::Accepted)
            return false;
        m_afterExport.noteTyped(earlier, dialog.settings().command);
        return true;
    }

    /// Returns the current level's export settings, or suggested settings if it has none. With
    /// `offersCommand`, a level that has no command gets another level's.
    ExportSettings suggestedSettings(bool offersCommand = false) const
    {
        const Project& project = m_workspace.project();
        const Level& level = m_workspace.level();
        if (ExportSettings own = level.exportSettings; !own.path.isEmpty()) {
            for (const Level& other : project.levels) {
                if (own.command.isEmpty() &&
                    formatOf(other.exportSettings.path) == formatOf(own.path) && offersCommand)
                    own.command = other.exportSettings.command;
            }
            return own;
        }
        ExportSettings settings{QDir(m_parts.files.folder()).filePath("level.tmx"),
                                level.exportSettings.encoding};
        for (const Level& other : project.levels) {
            if (!other.exportSettings.path.isEmpty())
                settings = other.exportSettings;
        }
        if (formatHas(settings.path, Format::ExportsAllLevels))
            return settings;
        if (!project.ldtk.path.isEmpty() &&
            std::ranges::all_of(project.levels, [](const Level& other) {
                return other.exportSettings.path.isEmpty();
            }))
            return {project.ldtk.path};
        const QFileInfo like(settings.path);
        settings.path =
            like.dir().filePath(exportNames(project).value(level.id) + u'.' + like.suffix());
        // The maps of a world that was opened are the user's own, like an open map.
        if (isOpenMap(settings.path) ||
            (project.world.contains(level.id) && level.hasOnlyTiles() &&
             QFileInfo::exists(settings.path) && !isUnchangedExport(settings.path)))
            settings.path = like.dir().filePath("export/" + QFileInfo(settings.path).fileName());
        return settings;
    }

    /// Suggests a `.world` for the first export of a world, because loose maps lose their places.
    ExportSettings suggestedForAll() const
    {
        ExportSettings settings = suggestedSettings();
        const QList<Level>& levels = m_workspace.project().levels;
        const auto isNew = [](const Level& level) {
            return level.exportSettings.path.isEmpty() && !level.hasOnlyTiles();
        };
        if (m_workspace.project().world.isEmpty() ||
            formatHas(settings.path, Format::ExportsAllLevels) ||
            !std::ranges::all_of(levels, isNew))
            return settings;
        const QString name = QFileInfo(m_parts.context.document.path()).completeBaseName();
        settings.path =
            QFileInfo(settings.path).dir().filePath((name.isEmpty() ? "game" : name) + ".world");
        return settings;
    }

    bool isOpenMap(const QString& path) const
    {
        return QFileInfo::exists(path) &&
               QFileInfo(path) == QFileInfo(m_parts.context.document.path());
    }

    ExportGuard guardOf(const Task& task) const
    {
        return {ExportGuard::Scope::AllButOwnFiles, m_parts.context.document.path(), task.allowed};
    }

    /// Returns false if the user cancels. Otherwise allows the task to replace the files.
    bool askToReplace(const QList<ExportConflict>& conflicts, Task& task) const
    {
        constexpr int maximumListed = 8;
        QStringList lines;
        for (const ExportConflict& conflict : conflicts) {
            lines << conflict.message();
            task.allowed << conflict.path;
        }
        lines.removeDuplicates();
        if (lines.size() > maximumListed)
            lines = lines.first(maximumListed) << "…";
        return lines.isEmpty() ||
               showMessage(&m_parts.window, QMessageBox::Warning, Tr::tr("Replace what is there?"),
                           lines.join(u'\n'),
                           QMessageBox::Yes | QMessageBox::Cancel) == QMessageBox::Yes;
    }

    void start(Task task)
    {
        m_parts.files.jobs().finish();
        const Project project = m_workspace.project();
        task.targets.removeIf([&](const auto& target) { return !project.level(target.key()); });
        if (std::ranges::any_of(
                std::as_const(task.targets),
                [this](const ExportSettings& settings) { return isOpenMap(settings.path); })) {
            showMessage(
                &m_parts.window, QMessageBox::Critical, Tr::tr("The export failed."),
                Tr::tr("That is the open map itself. Save it instead, or export to another file."));
            return;
        }
        // Ask about the map files first, so that cancelling leaves all of them unchanged.
        QList<ExportConflict> conflicts;
        for (const auto& [id, settings] : task.targets.asKeyValueRange()) {
            if (const auto conflict =
                    conflictOfTarget(project, *project.level(id), settings.path, guardOf(task)))
                conflicts << *conflict;
        }
        if (task.targets.isEmpty() || !askToReplace(conflicts, task))
            return;

        const auto outcome = std::make_shared<Outcome>();
        const auto work = [project, targets = task.targets, guard = guardOf(task), outcome] {
            // Links name the files of the other levels.
            Project withPaths = project;
            for (const auto& [id, settings] : targets.asKeyValueRange()) {
                if (targets.size() > 1)
                    withPaths.level(id)->exportSettings.path = settings.path;
            }
            for (const auto& [id, settings] : targets.asKeyValueRange()) {
                try {
                    outcome->warnings +=
                        exportLevel(withPaths, *project.level(id), settings, guard);
                } catch (const ExportRefused& refusal) {
                    outcome->conflicts += refusal.conflicts();
                }
            }
            outcome->warnings.removeDuplicates();
        };
        const auto done = [this, task, outcome](bool hasRun) {
            emit m_workspace.statusMessage({});
            if (hasRun)
                finish(task, *outcome);
        };
        emit m_workspace.statusMessage(Tr::tr("Exporting…"));
        m_parts.files.jobs().start({work, Tr::tr("The export failed."), done});
    }

    /// Returns the verdicts on what was exported, where it is known to be unplayable.
    QStringList failedChecksOf(const Task& task) const
    {
        const LiveCheck& check = m_parts.context.check;
        const Project& project = m_workspace.project();
        const bool holdsAll = formatHas(task.targets.first().path, Format::ExportsAllLevels);
        const auto isExported = [&](int id) { return holdsAll || task.targets.contains(id); };
        QStringList verdicts;
        if (const WorldReport* world = check.world();
            world && world->goal == Goal::Exit && !world->isOk() &&
            std::ranges::any_of(world->levels.keys(), isExported))
            verdicts << headlineOf(*world);
        QList<OtherLevelsCheck::Failure> failures = check.otherFailures();
        if (const Report* report = check.report(); report && report->navGrid && !report->isOk())
            failures.prepend(
                {m_workspace.level().id, m_workspace.level().name, headlineOf(*report)});
        for (const auto& [id, name, headline] : std::as_const(failures)) {
            if (const Level* level = project.level(id); level && isExported(id) &&
                                                        !project.world.contains(id) &&
                                                        goalOf(project, *level) == Goal::Exit)
                verdicts << Tr::tr("In \"%1\": %2").arg(name, headline);
        }
        return verdicts;
    }

    void finish(Task task, const Outcome& outcome)
    {
        // The files that accompany a map are known only after the map has been built.
        if (!outcome.conflicts.isEmpty()) {
            if (askToReplace(outcome.conflicts, task))
                start(task);
            return;
        }
        const QString path = task.targets.first().path;
        emit m_workspace.statusMessage(
            Tr::tr("Exported to %1")
                .arg(QDir::toNativeSeparators(task.targets.size() == 1 ? path
                                                                       : QFileInfo(path).path())));
        m_parts.banners.postList("export", Tr::tr("Exported, with these warnings:"),
                                 failedChecksOf(task) + outcome.warnings);
        for (const int id : task.targets.keys())
            m_unfinished.remove(id);
        // A stroke in progress would restore the old settings.
        if (m_workspace.isHeld())
            connect(
                &m_workspace, &Workspace::released, this, [this, task] { remember(task); },
                Qt::SingleShotConnection);
        else
            remember(task);
        if (const Level* level = m_workspace.project().level(task.levelToRun);
            level && task.targets.contains(level->id))
            m_afterExport.run(task.targets[level->id], *level);
    }

    /// Stores the export settings. That is no edit: undo leaves them, and the next save has them.
    void remember(const Task& task)
    {
        QHash<int, ExportSettings> replaced;
        for (const Level& level : m_workspace.project().levels)
            replaced[level.id] = level.exportSettings;
        const auto withSettings = [targets = task.targets, replaced](Project project) {
            for (const auto& [id, settings] : targets.asKeyValueRange()) {
                // In an undo step, the id may be that of a level that has been deleted since.
                if (Level* level = project.level(id);
                    level && level->exportSettings == replaced[id])
                    level->exportSettings = settings;
            }
            return project;
        };
        if (Project changed = withSettings(m_workspace.project());
            changed != m_workspace.project()) {
            m_parts.context.document.rebase(std::move(changed), withSettings);
            m_parts.files.noteNewExportSettings();
        }
    }

    WindowParts m_parts;
    Workspace& m_workspace;
    AfterExport& m_afterExport;
    /// The dialog's settings for exports that failed or were cancelled, by level id.
    QHash<int, ExportSettings> m_unfinished;
    /// The last settings of the dialog for all levels. Exporting a single level does not change
    /// them.
    std::optional<ExportSettings> m_lastOfAll;
};

} // namespace

void addExportCommands(QMenu& menu, const WindowParts& parts)
{
    Commands& commands = parts.commands;
    auto* afterExport = new AfterExport(parts);
    auto* exporter = new Exporter(parts, *afterExport);
    commands.add(menu, {"file.export",
                        Tr::tr("&Export"),
                        "export",
                        {"Ctrl+E"},
                        [exporter] { exporter->exportAgain(false); },
                        parts.hasLevel()});
    commands.add(menu, {"file.exportAs",
                        Tr::tr("E&xport as…"),
                        {},
                        {"Ctrl+Shift+E"},
                        [exporter] { exporter->exportAs(); },
                        parts.hasLevel()});
    commands.add(menu, {"file.exportAll",
                        Tr::tr("Export all &levels…"),
                        {},
                        {"Ctrl+Alt+E"},
                        [exporter] { exporter->exportAll(); },
                        parts.hasLevel()});
    commands.add(menu, {"file.exportAndRun",
                        Tr::tr("Export and r&un"),
                        "export-run",
                        {"F9"},
                        [exporter] { exporter->exportAgain(true); },
                        parts.hasLevel()});
    afterExport->install(menu);
}

} // namespace mapwright
