#include "editor/cli/piped_output.h"

#include "core/base/file_io.h"
#include "core/base/tr.h"
#include "core/formats/export_names.h"
#include "core/formats/level_export.h"
#include "core/formats/project/project_json.h"
#include "core/formats/registry.h"
#include "core/formats/source_files.h"
#include "editor/cli/console.h"

namespace mapwright::cli {

namespace {

constexpr Format::Capabilities writable = Format::HoldsProject | Format::Exports;

QString listOfFiles(const QStringList& paths)
{
    constexpr int maxListed = 3;
    QStringList names;
    for (const QString& path : paths.mid(0, maxListed))
        names << QDir::toNativeSeparators(QDir().relativeFilePath(path));
    return names.join(", ") + (paths.size() > maxListed ? ", ..." : "");
}

/// With no folder, a level that lacks only its images is still of use to a program that reads it.
void requireUsableAlone(const QStringList& extraFiles)
{
    QStringList needed = extraFiles;
    needed.removeIf([](const QString& path) { return path.endsWith(".png", Qt::CaseInsensitive); });
    if (!needed.isEmpty())
        throw Error(Tr::tr("This export has further files (%1), and a pipe holds only one. Name a "
                           "folder for them with --folder DIR, or a file with -o.")
                        .arg(listOfFiles(needed)));
}

void warnOfReferences(const Project& project, const QByteArray& bytes,
                      const QStringList& extraFiles)
{
    if (!extraFiles.isEmpty())
        warn(Tr::tr("the map refers to images that are not written (%1). --folder DIR writes them "
                    "into the folder that the map is for")
                 .arg(listOfFiles(extraFiles)));
    QStringList sources = sourceFilesOf(project);
    sources.removeIf(
        [&](const QString& path) { return !bytes.contains(QFileInfo(path).fileName().toUtf8()); });
    if (!sources.isEmpty())
        warn(Tr::tr("its paths (%1) are relative to the current folder. If it is for another, name "
                    "that with --folder DIR")
                 .arg(listOfFiles(sources)));
}

} // namespace

bool isPiped(const Arguments& args)
{
    return args.text("output") == "-";
}

QList<QCommandLineOption> pipeOptions()
{
    return {{"format", Tr::tr("With -o -, the format, as an extension such as tmj."), "EXT"},
            {"folder",
             Tr::tr("With -o -, the folder that the level is for. Its paths are relative to this, "
                    "and the images and other files that it needs are written there."),
             "DIR"}};
}

QString pipedName(const Arguments& args)
{
    const QString extension = args.text("format").value_or(QString());
    if (extension.isEmpty())
        throw Error(
            Tr::tr("With -o -, name the format with --format: %1").arg(listOfExtensions(writable)));
    QString name = (extension.startsWith(u'.') ? "-" : "-.") + extension;
    if (!formatHas(name, writable) || QFileInfo(name).completeBaseName() != "-")
        throw Error(Tr::tr("%1 must be %2, not \"%3\"")
                        .arg("--format", listOfExtensions(writable), extension));
    if (formatHas(name, Format::KeepsTarget))
        throw Error(
            Tr::tr("This format is a set of files that refer to each other, so it cannot go "
                   "into a pipe. Name a file with -o."));
    if (!args.texts("seeds").isEmpty())
        throw Error(Tr::tr("A pipe holds one level, so -o - takes --seed and not --seeds"));
    if (const QFileInfo folder(args.text("folder").value_or("."));
        folder.exists() && !folder.isDir())
        throw Error(Tr::tr("--folder: %1 is not a folder").arg(folder.filePath()));
    return name;
}

void writeToPipe(const Arguments& args, const OpenedLevel& opened, ExportSettings settings,
                 const ExportGuard& guard)
{
    const bool hasFolder = args.has("folder");
    settings.path = QDir(args.text("folder").value_or("."))
                        .absoluteFilePath(exportNames(opened.project)[opened.level().id] + u'.' +
                                          QFileInfo(settings.path).suffix());
    const auto send = [&](const QByteArray& bytes, const QStringList& extraFiles) {
        if (!hasFolder)
            requireUsableAlone(extraFiles);
        printBytes(bytes);
        if (!hasFolder)
            warnOfReferences(opened.project, bytes, extraFiles);
    };
    if (isProjectFile(settings.path))
        send(writeProject(opened.project, realFileOf(settings.path).dir()), {});
    else
        std::ranges::for_each(
            pipeLevel(opened.project, opened.level(), settings, guard, {send, hasFolder}), warn);
}

} // namespace mapwright::cli
