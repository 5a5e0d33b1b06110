#include "core/formats/files.h"
#include "tests/core/rich_project.h"
#include "tests/core/tiled_fixtures.h"
#include "tests/fuzz/seed_parts.h"
#include "tests/fuzz/seeds.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace mapwright::test {

namespace {

/// Exports some levels, cycling through the encodings, and returns the maps.
QByteArrayList exportedSeeds(const QDir& folder, const QString& pattern,
                             ExportSettings::Tilesets tilesets)
{
    QList<Project> projects{richProject(folder)};
    for (const char* name : {"everything.tmx", "infinite.tmx", "lost.tmx", "old.tmx", "recent.tmx"})
        projects.append(openProject(folder.filePath(name)));
    QByteArrayList maps;
    for (int number = 0; const Project& project : std::as_const(projects)) {
        const QString path = folder.filePath(pattern.arg(number));
        exportLevel(project, project.levels.first(),
                    {.path = path, .encoding = Encoding(number++ % 5), .tilesets = tilesets});
        maps << readFile(path);
        QFile::remove(path);
    }
    return maps;
}

/// Returns the members of a map or a tileset that are not lists.
QJsonObject frameOf(QJsonObject json)
{
    for (const QString& key : json.keys()) {
        if (json.value(key).isArray() || json.value(key).isObject())
            json.remove(key);
    }
    return json;
}

/// Returns the files, and each of their parts that can be read by itself, or with one tileset.
QByteArrayList withParts(const QByteArrayList& files, AcceptedSeeds parts)
{
    const QJsonObject tilesets =
        jsonIn(R"({"tilesets": [{"firstgid": 1, "tilewidth": 16, "tileheight": 16}]})");
    for (const QByteArray& file : files) {
        const QJsonObject frame = frameOf(jsonIn(file));
        for (const QJsonObject& member : membersOf(jsonIn(file), frame))
            parts.addFirstOf(
                {compact(with(frame, member)), compact(with(with(frame, tilesets), member))});
        for (const QByteArray& part : xmlPartsOf(file))
            parts.addFirstOf(
                {part,
                 QByteArray(part).replace(
                     "</map>", R"(<tileset firstgid="1" tilewidth="16" tileheight="16"/></map>)")});
    }
    return parts.all() + files;
}

QByteArrayList mapSeeds(const QDir& folder, const QString& extension, const QStringList& own)
{
    const QString path = folder.filePath("input." + extension);
    return withParts(filesIn(folder, own) + exportedSeeds(folder, "seed%1." + extension,
                                                          ExportSettings::Tilesets::Embedded),
                     {path, [&] { openProject(path); }});
}

} // namespace

QByteArrayList tmxSeeds(const QDir& folder)
{
    return mapSeeds(folder, "tmx",
                    {"everything.tmx", "infinite.tmx", "lost.tmx", "old.tmx", "recent.tmx"});
}

QByteArrayList tmjSeeds(const QDir& folder)
{
    return mapSeeds(folder, "tmj", {"recent.tmj", "old.json"})
           << R"({"orientation": "orthogonal", "width": 8, "height": 3, "tilewidth": 8, "tileheight": 8,
"tilesets": [{"firstgid": 1, "tilewidth": 8, "tileheight": 8}], "layers": [{"type": "tilelayer", "width": 8, "height": 3,
"data": [1, 2, 0, 0, 0, 0, 0, 0, 0, 0, 3.0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2147483649]}]})";
}

QByteArrayList tilesetSeeds(const QDir& folder)
{
    exportedSeeds(folder, "parts/xml%1.tmx", ExportSettings::Tilesets::External);
    exportedSeeds(folder, "parts/json%1.tmj", ExportSettings::Tilesets::External);
    const QString path = folder.filePath("parts/input.tsx");
    return withParts(filesIn(folder.filePath("parts"), {"*.tsx", "*.tsj"}),
                     {path, [&] {
                          Project project = standardProject();
                          QStringList warnings;
                          importTileset(project, path, warnings);
                      }});
}

QByteArrayList templateSeeds(const QDir& folder)
{
    QByteArrayList seeds = filesIn(folder.filePath("parts"), {"*.tx", "*.tj"});
    for (
        const QByteArray object :
        {R"(<object name="a" type="Chest" width="8" height="4" rotation="30"><ellipse/></object>)",
         R"(<object><polygon points="0,0 8,0.5 -4,3"/></object>)",
         R"(<object><text wrap="1" color="#ff0000" halign="right">Hi</text></object>)",
         R"(<object><properties><property name="n" type="int" value="3"/></properties><point/></object>)"})
        seeds << "<template>" + object + "</template>";
    return seeds;
}

QByteArrayList tiledProjectSeeds(const QDir& /*folder*/)
{
    const QByteArray ways =
        R"({"name": "Ways", "type": "enum", "storageType": "int", "valuesAsFlags": true, "values": ["north", "south"]})";
    const QByteArray lock =
        R"({"name": "Lock", "type": "class", "members": [{"name": "turns", "type": "int", "value": 2}]})";
    const auto project = [](const QByteArray& others, const QByteArray& members) {
        return QByteArray(
            R"({"propertyTypes": [{"name": "Chest", "type": "class", "useAs": ["object", "map"], "members": [)" +
            members + "]}" + others + "]}");
    };
    return {
        project(
            {},
            R"({"name": "a", "type": "string", "value": "x"}, {"name": "b", "type": "float", "value": 0.5})"),
        project(
            {},
            R"({"name": "a", "type": "bool", "value": true}, {"name": "b", "type": "color", "value": "#ff102030"})"),
        project(
            {},
            R"({"name": "a", "type": "file", "value": "art/a.png"}, {"name": "b", "type": "object", "value": 1})"),
        project(", " + ways, R"({"name": "a", "type": "int", "propertyType": "Ways", "value": 3})"),
        project(", " + lock,
                R"({"name": "a", "type": "class", "propertyType": "Lock", "value": {"turns": 4}})"),
        project(
            ", " + lock,
            R"({"name": "a", "type": "list", "value": [{"type": "class", "propertytype": "Lock", "value": {}}]})")};
}

/// An export with links, and worlds by lists and by patterns. Maps have their own fuzzers, so these
/// are as small as can be.
QByteArrayList worldSeeds(const QDir& folder)
{
    const QDir world(folder.filePath("world"));
    Project project = standardProject();
    for (const char* map : {"#####/#@k../#####", "#####/..K>#/#####"}) {
        const int id = project.addLevel(levelOf(map));
        project.world.places[id] = {{80 * id, 0}, id / 2};
    }
    project.world.links = {
        {{.level = 1, .side = 1}, {.level = 2, .side = 3}},
        {{.level = 1, .cell = QPoint(3, 1)}, {.level = 2, .cell = QPoint(1, 1)}}};
    exportLevel(
        project, project.levels.first(),
        {.path = world.filePath("seed.world"), .collision = ExportSettings::Collision::None});
    static const QRegularExpression art("<(tileset|layer) .*?</\\1>| gid=\"\\d+\"",
                                        QRegularExpression::DotMatchesEverythingOption);
    for (const QFileInfo& file : world.entryInfoList({"*.tmx"}))
        writeFile(file.filePath(),
                  QString::fromUtf8(readFile(file.filePath())).remove(art).toUtf8());

    const QByteArray map =
        "<map orientation='orthogonal' width='2' height='1' tilewidth='16' tileheight='8'";
    writeFile(world.filePath("at_1_-2.tmx"), map + "/>");
    writeFile(world.filePath("sub/at_1_-2.tmx"),
              map + " infinite='1'><layer><data encoding='csv'><chunk x='-16' width='1' "
                    "height='1'>0</chunk></data></layer></map>");
    const QByteArray pattern =
        R"json("patterns": [{"regexp": "at_(\\d+)_(-?\\d+)", "multiplierX": 64, "multiplierY": 48, "offsetX": -8, "offsetY": 4}])json";
    return {
        readFile(world.filePath("seed.world")), '{' + pattern + '}',
        R"({"maps": [{"fileName": "sub/at_1_-2.tmx", "x": -32, "y": 16.5}], )" + pattern + '}',
        R"({"maps": [{"fileName": "at_1_-2.tmx"}, {"fileName": "gone.tmx"}, {"fileName": "at_1_-2.tmx"}]})",
        R"({"maps": [{"fileName": "at_1_-2.tmx", "width": 9}], "properties": [{"name": "a"}], "type": "world"})"};
}

} // namespace mapwright::test
