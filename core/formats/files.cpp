#include "core/formats/files.h"

#include "core/base/file_io.h"
#include "core/base/tr.h"
#include "core/formats/json_text.h"
#include "core/formats/level_export.h"
#include "core/formats/project/built_in.h"
#include "core/formats/project/project_json.h"

namespace mapwright {

namespace {

Project readAsProject(const QString& path, QStringList& warnings)
{
    constexpr Format::Capabilities opens = Format::HoldsProject | Format::ReadsMaps;
    if (!formatHas(path, opens))
        throw Error(Tr::tr("only files that end in %1 can be opened").arg(listOfExtensions(opens)));
    Project project = standardProject();
    try {
        formatOf(path)->read(project, path, warnings);
    } catch (const Error&) {
        requireNoConflictMarkers(readFile(path));
        throw;
    }
    return project;
}

} // namespace

Project openProject(const QString& path, QStringList* warnings)
{
    QStringList lines;
    Project project = aboutFile(path, [&] { return readAsProject(path, lines); });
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
        formatOf(path)->read(project, path, warnings);
    });
}

void saveProject(const Project& project, const QString& path)
{
    aboutFile(path, [&] { writeFile(path, writeProject(project, realFileOf(path).dir())); });
}

QStringList exportLevel(const Project& project, const Level& level, const ExportSettings& settings)
{
    return exportLevel(project, level, settings, {});
}

int importTileset(Project& project, const QString& path, QStringList& warnings)
{
    return tilesetFormatOf(path).readTileset(project, path, warnings);
}

} // namespace mapwright
