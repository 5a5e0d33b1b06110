#include "editor/cli/opened_level.h"

#include "core/base/backups.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/formats/export_log.h"
#include "core/formats/files.h"
#include "core/storage/saving.h"
#include "editor/cli/console.h"

#include "core/formats/document/map_data.h"
#include "core/formats/level_export.h"
#include "editor/cli/convention_options.h"
#include "editor/cli/piped_output.h"
#include <QFileInfo>

namespace mapwright::cli {

Command::Operand inputOperand()
{
    return {"IN", Tr::tr("A project or a map: %1.")
                      .arg(listOfExtensions(Format::HoldsProject | Format::ReadsMaps))};
}

QCommandLineOption levelOption()
{
    return {"level", Tr::tr("The project's level to work on. Default: its first."), "NAME"};
}

QList<QCommandLineOption> outputOptions()
{
    return QList{QCommandLineOption(
               QStringList{"o", "output"},
               Tr::tr("The file to write: %1, or - for standard output. Required.")
                   .arg(listOfExtensions(Format::HoldsProject | Format::Exports)),
               "OUT")} +
           pipeOptions();
}

QCommandLineOption forceOption()
{
    return {"force", Tr::tr("Replace another level's export, or one that has been changed since.")};
}

QCommandLineOption jsonOption()
{
    return {"json", Tr::tr("Print JSON.")};
}

OpenedLevel chooseLevel(Project project, const Arguments& args)
{
    QStringList names;
    for (const Level& level : std::as_const(project.levels))
        names.append(level.name);
    const QString wanted = args.text("level").value_or(names.first());
    if (!names.contains(wanted))
        throw Error(Tr::tr("%1: there is no level \"%2\"; it has \"%3\"")
                        .arg(args.operand(0), wanted, names.join("\", \"")));
    return {std::move(project), names.indexOf(wanted)};
}

OpenedLevel openLevel(const Arguments& args)
{
    return openLevel(args, args.operand(0));
}

OpenedLevel openLevel(const Arguments& args, const QString& path)
{
    OpenedLevel opened = openAllLevels(args, path);
    opened.index = chooseLevel(opened.project, args).index;
    return opened;
}

OpenedLevel openAllLevels(const Arguments& args, const QString& path)
{
    QStringList warnings;
    Project project = openProject(path, &warnings, givenSymbols(args, path));
    std::ranges::for_each(std::as_const(warnings), warn);
    return {std::move(project), 0, !warnings.isEmpty()};
}

QString outputPath(const Arguments& args)
{
    const std::optional<QString> path = args.text("output");
    if (!path)
        throw Error(Tr::tr("Name the file to write with -o OUT"));
    if (isPiped(args))
        return pipedName(args);
    if (args.has("format") || args.has("folder"))
        throw Error(Tr::tr("--format and --folder are for -o -. A file's own name gives its format "
                           "and its folder."));
    requireFormatOf(*path);
    return *path;
}

void writeKeepingHandWork(const Arguments& args, const OpenedLevel& opened, const QString& path,
                          const std::function<void()>& write)
{
    const bool isInput = QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(args.operand(0));
    const auto mayLoseWork = [&] {
        // An export lays the file out anew, which loses what only its own editor knows.
        if (isInput)
            return opened.hadWarnings ||
                   (!isUnchangedExport(path) && !formatOf(path)->mapsListedIn(path).isEmpty()) ||
                   (isMapDocument(path) && !opened.level().tiled.carriesRules);
        return isProjectFile(path) ? savingLosesHandWork(opened.project, path)
                                   : !isUnchangedExport(path);
    };
    if (!mayLoseWork())
        write();
    else if (replaceKeepingBackup(path, write))
        warn(backupWarning(path));
    if (isInput)
        forgetExport(path);
}

ExportGuard guardFor(const Arguments& args)
{
    return isProjectFile(args.operand(0))
               ? ExportGuard{.scope = ExportGuard::Scope::ProjectFiles,
                             .projectPath = args.operand(0),
                             .options = args.optionsBut({"output", "level", "force"})}
               : ExportGuard();
}

QString refusalOf(const QList<ExportConflict>& conflicts)
{
    QStringList lines;
    for (const ExportConflict& conflict : conflicts)
        lines << conflict.message();
    return lines.join(u' ') + u' ' + Tr::tr("Nothing was written. Use --force to replace it.");
}

void writeLevel(const Arguments& args, const OpenedLevel& opened, const ExportSettings& settings)
{
    ExportGuard guard = guardFor(args);
    const auto write = [&] {
        if (isProjectFile(settings.path))
            saveProject(opened.project, settings.path);
        else
            std::ranges::for_each(exportLevel(opened.project, opened.level(), settings, guard),
                                  warn);
    };
    const auto attempt = [&] {
        if (isPiped(args))
            writeToPipe(args, opened, settings, guard);
        else
            writeKeepingHandWork(args, opened, settings.path, write);
    };
    try {
        attempt();
    } catch (const ExportRefused& refusal) {
        if (!args.has("force"))
            throw Error(refusalOf(refusal.conflicts()));
        for (const ExportConflict& conflict : refusal.conflicts())
            guard.allowed << conflict.path;
        attempt();
    }
}

bool saveInPlace(const Arguments& args, const OpenedLevel& opened, const ExportSettings& settings)
{
    const ExportSettings unchanged{settings.path, opened.level().exportSettings.encoding};
    if (isPiped(args) || !isMapDocument(settings.path) ||
        QFileInfo(settings.path) != QFileInfo(args.operand(0)) || settings != unchanged ||
        !reasonNotSavableAsMap(opened.project).isEmpty())
        return false;
    std::ranges::for_each(
        saveDocument(opened.project, QFileInfo(settings.path).absoluteFilePath(), {opened.project}),
        warn);
    forgetExport(settings.path);
    return true;
}

} // namespace mapwright::cli
