#include "core/formats/files.h"

#include "core/base/file_io.h"
#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "core/formats/document/folder_rules.h"
#include "core/formats/document/map_data.h"
#include "core/formats/json_text.h"
#include "core/formats/level_export.h"
#include "core/formats/project/built_in.h"
#include "core/formats/project/project_json.h"

namespace mapwright {

namespace {

/// Reads the file into the project. A map gets the conventions of its folder.
void readInto(Project& project, const QString& path, const QMap<QString, QString>& symbols,
              QStringList& warnings)
{
    const Conventions conventions = isProjectFile(path) ? Conventions() : readFolderRules(path);
    const qsizetype first = project.levels.size();
    formatOf(path)->read(
        {project, path, symbols.isEmpty() ? conventions.symbols : symbols, warnings});
    if (Level& level = project.levels.last(); isMapDocument(path) && !level.tiled.carriesRules)
        level.rules.conventions = conventions;
    for (qsizetype index = first; index < project.levels.size(); ++index)
        takeSharedMovement(project, project.levels[index], conventions);
    if (isMapDocument(path) || isProjectFile(path))
        return;
    for (qsizetype index = first; index < project.levels.size(); ++index) {
        if (Goal& goal = project.levels[index].rules.conventions.goal; goal == Goal::Automatic)
            goal = conventions.goal;
        if (Conventions& own = project.levels[index].rules.conventions;
            own.kinds.isEmpty() && !project.levels[index].tiled.carriesRules)
            own.kinds = conventions.kinds;
    }
}

void warnOfUnknownTypes(const Project& project, const QString& path, QStringList& warnings)
{
    for (const QString& key : project.levels.last().rules.conventions.entities) {
        if (!project.legend.entityType(key))
            warnings << Tr::tr("%1 names the entity type \"%2\", which does not exist here")
                            .arg(QDir::toNativeSeparators(folderRulesPathFor(path)), key);
    }
}

Project readAsProject(const QString& path, const QMap<QString, QString>& symbols,
                      QStringList& warnings)
{
    constexpr Format::Capabilities opens = Format::HoldsProject | Format::ReadsMaps;
    if (!formatHas(path, opens))
        throw Error(Tr::tr("only files that end in %1 can be opened").arg(listOfExtensions(opens)));
    Project project = standardProject();
    try {
        readInto(project, path, symbols, warnings);
    } catch (const Error&) {
        // Only the JSON parser looks for the markers itself. A file that was refused for its size
        // must not be read now.
        if (isMapDocument(path) || isSmallFile(path))
            requireNoConflictMarkers(readFile(path));
        throw;
    }
    if (!isMapDocument(path))
        return project;
    if (const QString dataPath = dataPathFor(path); QFileInfo::exists(dataPath)) {
        const QDir folder = QFileInfo(path).absoluteDir();
        QStringList lines;
        const Project data = aboutFile(dataPath, [&] {
            const QByteArray bytes = readFile(dataPath);
            requireNoConflictMarkers(bytes);
            Project read = readProject(bytes, folder, &lines);
            if (read.levels.size() > 1)
                throw Error(Tr::tr("it has several levels, and a map's data file has one"));
            return read;
        });
        for (const QString& line : std::as_const(lines))
            warnings << QFileInfo(dataPath).fileName() + ": " + line;
        project = joinMapData(project, data, folder);
    }
    warnOfUnknownTypes(project, path, warnings);
    return project;
}

} // namespace

Project openProject(const QString& path, QStringList* warnings,
                    const QMap<QString, QString>& symbols)
{
    QStringList lines;
    Project project = aboutFile(path, [&] { return readAsProject(path, symbols, lines); });
    for (const QString& line : warnings ? lines : QStringList())
        warnings->append(QDir::toNativeSeparators(path) + ": " + line);
    return project;
}

void importMap(Project& project, const QString& path, QStringList& warnings)
{
    aboutFile(path, [&] {
        if (!formatHas(path, Format::ReadsMaps))
            throw Error(Tr::tr("the name of a map must end in %1")
                            .arg(listOfExtensions(Format::ReadsMaps)));
        readInto(project, path, {}, warnings);
    });
    if (QFileInfo::exists(dataPathFor(path)))
        warnings << Tr::tr("the recipe and the other data in %1 are not added; to keep them, open "
                           "the map and save it as a project")
                        .arg(QFileInfo(dataPathFor(path)).fileName());
}

void saveProject(const Project& project, const QString& path)
{
    aboutFile(path, [&] {
        const QDir folder = realFileOf(path).dir();
        PendingFile(path, [&](const ByteSink& sink) {
            writeProject(project, folder, sink);
        }).commit();
    });
}

QStringList exportLevel(const Project& project, const Level& level, const ExportSettings& settings)
{
    return exportLevel(project, level, settings, {});
}

int importTileset(Project& project, const QString& path, QStringList& warnings)
{
    return tilesetFormatOf(path).readTileset(project, path, warnings);
}

void importTheme(Project& project, int levelId, const QString& path,
                 const QMap<QString, QString>& mapping, QStringList& warnings)
{
    requireFormatOf(path).readTheme({project, path, mapping, warnings}, levelId);
}

} // namespace mapwright
