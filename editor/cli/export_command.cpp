#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/export_names.h"
#include "core/formats/godot_project.h"
#include "core/formats/level_export.h"
#include "core/formats/registry.h"
#include "editor/cli/blocking_options.h"
#include "editor/cli/export_options.h"
#include "editor/cli/movement_options.h"
#include "editor/cli/piped_output.h"
#include "editor/cli/theme_options.h"

namespace mapwright::cli {

namespace {

constexpr QLatin1StringView levelPlaceholder("{level}");

/// Returns true if the export is of every level. A level that is itself called "all" is meant only
/// if OUT has room for no more than one.
bool isExportOfAll(const Arguments& args, const Project& project, const QString& path)
{
    if (!args.has("level"))
        return formatHas(path, Format::ExportsAllLevels);
    if (args.text("level") != "all")
        return false;
    if (path.contains(levelPlaceholder) ||
        formatHas(path, Format::ExportsAllLevels | Format::HoldsProject))
        return true;
    if (!findBy(project.levels, &Level::name, "all"))
        throw Error(
            isPiped(args)
                ? Tr::tr("This format holds one level, so name one with --level")
                : Tr::tr("With --level all, OUT must contain {level}, as in maps/{level}.tmx"));
    return false;
}

/// Throws Error if one of the files may not be replaced, so that none is written.
void requireReplaceable(const Arguments& args, const Project& project,
                        const QHash<int, QString>& paths)
{
    if (args.has("force"))
        return;
    QList<ExportConflict> conflicts;
    for (const Level& level : project.levels) {
        if (const auto conflict = conflictOfTarget(project, level, paths[level.id], guardFor(args)))
            conflicts << *conflict;
    }
    if (!conflicts.isEmpty())
        throw Error(refusalOf(conflicts));
}

/// Returns the file of each level, by its id. OUT has the placeholder.
QHash<int, QString> filesByPattern(const Project& project, const QString& pattern)
{
    QHash<int, QString> paths = exportNames(project);
    for (QString& path : paths)
        path = QString(pattern).replace(levelPlaceholder, path);
    return paths;
}

/// Writes the opened level. `paths` has its file, and those that its links name.
void writeAmong(const Arguments& args, OpenedLevel opened, ExportSettings settings,
                const QHash<int, QString>& paths)
{
    const int id = opened.level().id;
    for (Level& other : opened.project.levels) {
        if (other.id != id && paths.contains(other.id))
            other.exportSettings.path = paths[other.id];
    }
    settings.path = paths[id];
    writeWithOptions(args, opened, settings);
}

/// Repeats the export of a level that is joined to the exported one, because its links would lead
/// to where things were. `stored` is the project as it was opened, without this command's options.
void updateJoinedLevel(const Arguments& args, OpenedLevel opened, const Project& stored,
                       const ExportSettings& settings, const QHash<int, QString>& paths)
{
    const Level level = opened.level();
    const QString path = paths[level.id];
    ExportGuard guard = guardFor(args);
    if (const auto conflict = conflictOfTarget(stored, level, path, guard);
        conflict && !args.has("force")) {
        warn(conflict->message() + u' ' +
             Tr::tr("Its links were not updated. Use --force to replace it."));
        return;
    }
    if (const std::optional<QStringList> options = ExportLog::optionsOf(path);
        options == guard.options) {
        applyThemeOptions(args, opened);
        writeAmong(args, opened, settings, paths);
    } else if (!options && QFileInfo(level.exportSettings.path) == QFileInfo(path)) {
        guard.options.reset();
        guard.allowed = {path};
        std::ranges::for_each(
            exportLevel(stored, *stored.level(level.id), level.exportSettings, guard), warn);
    } else {
        warn(Tr::tr("%1 is joined to this level, but was exported with other options. Export it "
                    "again to update its links.")
                 .arg(QDir::toNativeSeparators(path)));
        return;
    }
    printMessage(Tr::tr("Also updated %1, which is joined to this level.")
                     .arg(QDir::toNativeSeparators(path)));
}

/// A theme may bring another tile size. The places are in pixels, so they are scaled with it.
void applyThemeToAll(const Arguments& args, OpenedLevel& opened)
{
    for (opened.index = 0; opened.index < opened.project.levels.size(); ++opened.index) {
        const Level level = opened.level();
        applyThemeOptions(args, opened);
        if (!opened.project.world.contains(level.id))
            continue;
        const auto scaled = [](qint64 pixels, int before, int now) {
            return int(
                std::clamp<qint64>(pixels * now / before, -limits::worldReach, limits::worldReach));
        };
        QPoint& place = opened.project.world.places[level.id].position;
        place = {scaled(place.x(), level.tileSize.width(), opened.level().tileSize.width()),
                 scaled(place.y(), level.tileSize.height(), opened.level().tileSize.height())};
    }
    opened.index = 0;
}

void applySceneOptions(const Arguments& args, Legend& legend)
{
    for (const QString& pair : args.texts("scene")) {
        EntityType* type = findBy(legend.entityTypes, &EntityType::key, pair.section(u'=', 0, 0));
        if (!type || !pair.contains(u'='))
            throw Error(Tr::tr("--scene needs an entity type of the project and a scene, as in "
                               "monster=res://bat.tscn, and not \"%1\"")
                            .arg(pair));
        type->scene = godotScenePath(pair.section(u'=', 1));
    }
}

Exit runExport(const Arguments& args)
{
    const ExportSettings settings = requestedSettings(args);
    OpenedLevel opened = openAllLevels(args, args.operand(0));
    const Project stored = opened.project;
    applySceneOptions(args, opened.project.legend);
    const bool isAll = isExportOfAll(args, opened.project, settings.path);
    if (!isAll)
        opened.index = chooseLevel(opened.project, args).index;
    const Project& project = opened.project;
    const int id = opened.level().id;
    const bool isPattern =
        settings.path.contains(levelPlaceholder) &&
        !formatHas(settings.path, Format::ExportsAllLevels | Format::HoldsProject);
    const QHash<int, QString> paths = isPattern ? filesByPattern(project, settings.path)
                                                : filesLinkedWith(project, id, settings.path);
    const QList<int> joined = isAll || isPiped(args)
                                  ? QList<int>()
                                  : exportedLevelsJoinedTo(project, id, paths, guardFor(args));
    QList<int> ids = joined;
    for (const Level& level : project.levels) {
        if (isAll || level.id == id)
            ids.append(level.id);
    }
    BlockingOptions blocking(args);
    applyRuleOptions(args, opened.project, ids, blocking);
    blocking.requireAllFound();
    if (isAll)
        applyThemeToAll(args, opened);
    else
        applyThemeOptions(args, opened);
    if (!isPattern) {
        writeWithOptions(args, opened, settings);
    } else if (!isAll) {
        writeAmong(args, opened, settings, paths);
    } else {
        requireReplaceable(args, project, paths);
        for (OpenedLevel each = opened; each.index < project.levels.size(); ++each.index)
            writeAmong(args, each, settings, paths);
    }
    for (opened.index = 0; opened.index < project.levels.size(); ++opened.index) {
        if (joined.contains(project.levels[opened.index].id))
            updateJoinedLevel(args, opened, stored, settings, paths);
    }
    return Exit::Done;
}

} // namespace

Command exportCommand()
{
    return {
        "export",
        Tr::tr("Write a level in another format. Runs no generator."),
        {inputOperand()},
        exportOptions() + movementOptions() + blockingOptions() +
            QList{
                themeOption(), terrainOption(),
                QCommandLineOption(
                    "scene",
                    Tr::tr(
                        "In a Godot scene, make each entity of a type an instance of this scene."),
                    "TYPE=SCENE"),
                QCommandLineOption("level",
                                   Tr::tr("The project's level to export, or all. {level} in OUT "
                                          "becomes each level's name. Default: its first."),
                                   "NAME")} +
            outputOptions(),
        runExport};
}

} // namespace mapwright::cli
