#include "core/formats/files.h"

#include "core/formats/built_in.h"
#include "core/formats/file_io.h"
#include "core/formats/json_text.h"
#include "core/formats/level_export.h"
#include "core/formats/project_json.h"
#include "core/formats/text_map.h"
#include "core/formats/tiled_import.h"
#include "core/tr.h"

namespace mapwright {

namespace {

Project readAsProject(const QString& path, QStringList& warnings)
{
    const QFileInfo file(path);
    const std::optional<FileFormat> format = formatOf(path);
    if (format == FileFormat::Project)
        return readProject(readFile(path), realFileOf(path).dir(), &warnings);
    if (!format || format == FileFormat::Png)
        throw Error(Tr::tr("only .mapwright projects, Tiled maps and .txt maps can be opened"));
    Project project = standardProject();
    try {
        if (format == FileFormat::Text) {
            const QString name = file.completeBaseName();
            project.addLevel(readTextLevel(project.legend, readFile(path),
                                           name.isEmpty() ? file.fileName() : name));
        } else {
            importTiledMap(project, path, warnings);
        }
    } catch (const Error&) {
        requireNoConflictMarkers(readFile(path));
        throw;
    }
    return project;
}

} // namespace

std::optional<FileFormat> formatOf(const QString& path)
{
    using enum FileFormat;
    static const QHash<QString, FileFormat> formats{{"mapwright", Project}, {"tmx", Tmx},
                                                    {"tmj", Tmj},           {"json", Tmj},
                                                    {"txt", Text},          {"png", Png}};
    const auto found = formats.constFind(QFileInfo(path).suffix().toLower());
    return found != formats.cend() ? std::optional(*found) : std::nullopt;
}

FileFormat requireFormatOf(const QString& path)
{
    return aboutFile(path, [&] {
        if (const std::optional<FileFormat> format = formatOf(path))
            return *format;
        throw Error(Tr::tr("the name must end in .mapwright, .tmx, .tmj, .json, .txt or .png"));
    });
}

QFileInfo realFileOf(const QString& path)
{
    const QFileInfo file(path);
    if (file.exists())
        return QFileInfo(file.canonicalFilePath());
    const QString folder = file.absolutePath();
    if (folder == file.absoluteFilePath())
        return QFileInfo(folder);
    return QFileInfo(QDir(realFileOf(folder).filePath()), file.fileName());
}

Project openProject(const QString& path, QStringList* warnings)
{
    QStringList lines;
    Project project = aboutFile(path, [&] { return readAsProject(path, lines); });
    for (const QString& line : warnings ? lines : QStringList())
        warnings->append(QDir::toNativeSeparators(path) + ": " + line);
    return project;
}

void saveProject(const Project& project, const QString& path)
{
    aboutFile(path, [&] { writeFile(path, writeProject(project, realFileOf(path).dir())); });
}

QStringList exportLevel(const Project& project, const Level& level, const ExportSettings& settings)
{
    return exportLevel(project, level, settings, {});
}

} // namespace mapwright
