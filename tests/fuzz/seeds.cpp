#include "core/formats/files.h"
#include "core/formats/project/project_json.h"
#include "tests/core/rich_project.h"
#include "tests/core/tiled_fixtures.h"
#include "tests/fuzz/sandbox.h"

namespace mapwright::test {

namespace {

QByteArrayList filesIn(const QDir& folder, const QStringList& patterns)
{
    QByteArrayList files;
    for (const QString& name : folder.entryList(patterns, QDir::Files))
        files.append(readFile(folder.filePath(name)));
    return files;
}

QList<Project> seedProjects(const QDir& folder)
{
    QList<Project> projects{richProject(folder)};
    for (const char* name : {"everything.tmx", "infinite.tmx", "lost.tmx", "old.tmx", "recent.tmx"})
        projects.append(openProject(folder.filePath(name)));
    return projects;
}

/// Each project's first level, cycling through the encodings.
void exportSeeds(const QDir& folder, const QString& pattern, ExportSettings::Tilesets tilesets)
{
    for (int number = 0; const Project& project : seedProjects(folder)) {
        exportLevel(project, project.levels.first(),
                    {.path = folder.filePath(pattern.arg(number)),
                     .encoding = Encoding(number % 5),
                     .tilesets = tilesets});
        ++number;
    }
}

/// A project with rules, and small levels with finished tiles in each built-in theme.
void exportLdtkSeeds(const QDir& folder)
{
    const Project world = openProject(folder.filePath("world.ldtk"));
    exportLevel(world, world.levels.first(), {folder.filePath("seed.ldtk")});
    for (const Theme& theme : standardProject().themes) {
        Project project = standardProject();
        Level level = levelOf("#####/#@r>#/#~T+#");
        level.theme = theme.id;
        project.addLevel(level);
        exportLevel(project, project.levels.first(), {folder.filePath(theme.id + ".ldtk")});
    }
}

/// An export with links, and worlds of the other maps by lists and by patterns.
QByteArrayList worldSeeds(const QDir& folder)
{
    Project project = standardProject();
    for (const char* map : {"#####/#@k../#####", "#####/..K>#/#####"}) {
        const int id = project.addLevel(levelOf(map));
        project.world.places[id] = {{80 * id, 0}, id / 2};
    }
    project.world.links = {
        {{.level = 1, .side = 1}, {.level = 2, .side = 3}},
        {{.level = 1, .cell = QPoint(3, 1)}, {.level = 2, .cell = QPoint(1, 1)}}};
    exportLevel(project, project.levels.first(), {folder.filePath("seed.world")});
    writeFile(folder.filePath("at_1_-2.tmx"), readFile(folder.filePath("old.tmx")));
    const QByteArray pattern =
        R"json("patterns": [{"regexp": "at_(\\d+)_(-?\\d+)", "multiplierX": 64, "multiplierY": 48, "offsetX": -8, "offsetY": 4}])json";
    return {
        readFile(folder.filePath("seed.world")), '{' + pattern + '}',
        R"({"maps": [{"fileName": "infinite.tmx", "x": -32, "y": 16.5}], )" + pattern + '}',
        R"({"maps": [{"fileName": "recent.tmj"}, {"fileName": "gone.tmx"}, {"fileName": "recent.tmj"}]})",
        R"({"maps": [{"fileName": "lost.tmx", "width": 9}], "properties": [{"name": "a"}], "type": "world"})"};
}

} // namespace

QByteArrayList Sandbox::seeds(Reader reader) const
{
    using enum ExportSettings::Tilesets;
    QByteArrayList seeds;
    switch (reader) {
    case Reader::Project:
        for (Project project : seedProjects(folder())) {
            // They would be most of each file, and so would get most of the mutations.
            project.prefabs.resize(1);
            seeds.append(writeProject(project, folder()));
        }
        return seeds + filesIn(folder(), {"*.mapwright"});
    case Reader::Tmx:
        exportSeeds(folder(), "seed%1.tmx", Embedded);
        return filesIn(folder(), {"*.tmx"});
    case Reader::Tmj:
        exportSeeds(folder(), "seed%1.tmj", Embedded);
        return filesIn(folder(), {"*.tmj", "*.json"});
    case Reader::Tileset:
        exportSeeds(folder(), "parts/xml%1.tmx", External);
        exportSeeds(folder(), "parts/json%1.tmj", External);
        return filesIn(folder().filePath("parts"), {"*.tsx", "*.tsj"});
    case Reader::Ldtk:
        exportLdtkSeeds(folder());
        return filesIn(folder(), {"*.ldtk"});
    case Reader::World:
        return worldSeeds(folder());
    case Reader::Text:
        break;
    }
    const Project project = standardProject();
    for (const Prefab& prefab : project.prefabs)
        seeds.append(formatTextMap(project.legend, prefab.cells, {}).join(u'\n').toUtf8());
    return seeds << "\xEF\xBB\xBF#######\r\n#@r.R>#\r\n#~=,Tn^\r\n#M$Co:+\r\n"
                 << QByteArray("\xFF\xFE@\0.\0\n\0#\0>\0", 12);
}

} // namespace mapwright::test
