#include "tests/fuzz/readers.h"
#include "core/base/cancel.h"
#include "core/formats/document/folder_rules.h"
#include "core/formats/document/map_data.h"
#include "core/formats/files.h"
#include "core/formats/godot/user_scene.h"
#include "core/formats/project/preset_files.h"
#include "core/formats/project/project_json.h"
#include "core/formats/tiled/read/tiled_import.h"
#include "core/generate/generator_registry.h"
#include "core/generate/recipe_runner.h"
#include "core/generate/room_graph_edits.h"
#include "core/generate/script_steps.h"
#include "core/storage/template_files.h"
#include "tests/core/tiled_fixtures.h"
#include "tests/fuzz/follow_ups.h"
#include "tests/fuzz/seeds.h"

namespace mapwright::test {

namespace {

/// Returns the follow-up of a project that a reader has made from a map.
FollowUp usingMap(Project project, const QDir& sandbox, bool isExact = true)
{
    // The built-in ones would take most of the time of saving.
    project.prefabs.clear();
    return [=] { useProject(project, sandbox, isExact); };
}

FollowUp readProjectInput(const QString& path, const QDir& sandbox)
{
    // The file may contain more than is kept, such as the alpha of a terrain's colour.
    return [sandbox, project = openProject(path)] { useProject(project, sandbox, false); };
}

FollowUp readMapInput(const QString& path, const QDir& sandbox)
{
    return usingMap(openProject(path), sandbox);
}

FollowUp readGridInput(const QString& path, const QDir& sandbox)
{
    const QMap<QString, QString> legend{{"0", "floor"}, {"1", "wall"},   {"8", "start"},
                                        {"9", "exit"},  {"-1", "empty"}, {"é", "water"}};
    return usingMap(openProject(path, nullptr, legend), sandbox);
}

FollowUp readSketchInput(const QString& path, const QDir& sandbox)
{
    Project project = standardProject();
    Level level = levelOf("######/#@.k.#/#..K>#/######");
    paintSketch(project.legend, level, readFile(path), {1, 1});
    project.addLevel(level);
    return usingMap(project, sandbox);
}

/// The level shows the first and the last tiles of the tileset.
FollowUp readTilesetInput(const QString& path, const QDir& sandbox)
{
    Project project = standardProject();
    QStringList warnings;
    const int id = importTiledTileset(project, path, warnings);
    const Tileset& tileset = *project.tileset(id);
    Level level = Level::blank("tiles", {4, 2}, "cave");
    level.tiled.tilesets = {id};
    Layer& layer = level.layers.emplace_back(level.makeLayer(Layer::Kind::Tile, "tiles"));
    forEachCell(level.bounds(), [&](QPoint at) {
        const int index = at.y() == 0 ? at.x() : tileset.indexCount() - 1 - at.x();
        if (tileset.hasTile(index))
            layer.as<TileLayer>()->tiles.set(at, TileRef(id, index));
    });
    project.addLevel(level);
    return usingMap(project, sandbox);
}

FollowUp readTemplateInput(const QString& path, const QDir& sandbox)
{
    Project project = standardProject();
    openTemplate(project, path);
    return [sandbox] {
        Project used;
        // A map has limits that a template alone has not, such as how far an object reaches.
        if (errorOf([&] { used = openProject(sandbox.filePath("template.tmx")); }).isEmpty())
            usingMap(used, sandbox)();
    };
}

FollowUp readLdtkLevelInput(const QString& /*path*/, const QDir& sandbox)
{
    return usingMap(openProject(sandbox.filePath("split.ldtk")), sandbox);
}

/// A map opens without a Tiled project that is refused.
FollowUp readTiledProjectInput(const QString& /*path*/, const QDir& sandbox)
{
    QStringList warnings;
    const Project project = openProject(sandbox.filePath("typed/map.tmx"), &warnings);
    if (project.legend.propertyTypes.isEmpty())
        throw Error(warnings.value(0, "it has no types"));
    return usingMap(project, sandbox);
}

FollowUp readRulesInput(const QString& path, const QDir& sandbox)
{
    const QString map = sandbox.filePath("ruled/map.tmx");
    return [=, rules = readFolderRules(map)] {
        writeFile(path, folderRulesFile(rules));
        if (folderRulesFile(readFolderRules(map)) != readFile(path))
            throw Error("saving it again gives other bytes");
        usingMap(openProject(map), sandbox, false)();
    };
}

/// Reading the map again for each input would take most of the time.
FollowUp readDataInput(const QString& path, const QDir& sandbox)
{
    static const Project map = openProject(sandbox.filePath("data/alone.tmx"));
    const QDir folder(sandbox.filePath("data"));
    joinMapData(map, readProject(readFile(path), folder), folder);
    return [=] {
        Project project;
        if (errorOf([&] { project = openProject(folder.filePath("map.tmx")); }).isEmpty())
            useProject(project, sandbox, false);
    };
}

FollowUp readPresetInput(const QString& path, const QDir& sandbox)
{
    return [sandbox, preset = openPreset(path)] { usePreset(preset, sandbox); };
}

FollowUp readGraphInput(const QString& path, const QDir& /*sandbox*/)
{
    return [graph = openRoomGraph(path)] { useGraph(graph); };
}

/// Most of what a script can call needs a level, so running it is part of reading it.
FollowUp readScriptInput(const QString& path, const QDir& sandbox)
{
    Project project = standardProject();
    Level level = Level::blank("script", {7, 5}, "cave");
    appendStep(level.recipe, declarationsOf(path));
    takeViewOfRecipe(level, GeneratorRegistry());
    // An endless loop may take a second to reach its limit.
    constexpr int maxPolls = 20;
    int polls = 0;
    try {
        adoptBase(level, runRecipe(project, level, GeneratorRegistry(),
                                   {.wantsFrames = true,
                                    .progress = [&](double) { return ++polls < maxPolls; }}));
    } catch (const Cancelled&) {
        throw Error("it was stopped");
    }
    project.addLevel(level);
    return usingMap(project, sandbox, false);
}

/// An export reads the user's Godot scene, to warn of changes that it hides.
FollowUp readSceneInput(const QString& path, const QDir& sandbox)
{
    const godot::Node level{.name = "Level",
                            .type = "Node2D",
                            .children = {{.name = "entities", .type = "TileMapLayer"},
                                         {.name = "x", .type = "ExtResource"}}};
    const QStringList warnings =
        godot::userSceneWarnings(path, sandbox.filePath("input.generated.tscn"), level,
                                 [](const QString&) { return std::nullopt; });
    return [=] {
        if (!std::ranges::all_of(warnings,
                                 [](const QString& line) { return line.contains("input.tscn"); }))
            throw Error("a warning does not name the scene");
    };
}

} // namespace

const QList<Reader>& allReaders()
{
    using enum Reader::Syntax;
    static const QList<Reader> readers{
        {"project", "input.mapwright", Json, readProjectInput, projectSeeds},
        {"data", "data/map.tmx.mapwright-data", Json, readDataInput, dataSeeds},
        {"preset", "input.mwpreset", Json, readPresetInput, presetSeeds},
        {"rules", "ruled/mapwright-rules.json", Json, readRulesInput, rulesSeeds},
        {"tmx", "input.tmx", JsonOrXml, readMapInput, tmxSeeds},
        {"tmj", "input.tmj", Json, readMapInput, tmjSeeds},
        {"tileset", "parts/input.tsx", JsonOrXml, readTilesetInput, tilesetSeeds},
        {"template", "parts/input.tx", JsonOrXml, readTemplateInput, templateSeeds},
        {"tiled-project", "typed/input.tiled-project", Json, readTiledProjectInput,
         tiledProjectSeeds},
        {"world", "world/input.world", Json, readMapInput, worldSeeds},
        {"ldtk", "input.ldtk", Json, readMapInput, ldtkSeeds},
        {"ldtk-level", "input.ldtkl", Json, readLdtkLevelInput, ldtkLevelSeeds},
        {"graph", "input.dot", Plain, readGraphInput, graphSeeds},
        {"script", "input.lua", Plain, readScriptInput, scriptSeeds},
        {"text", "input.txt", Plain, readMapInput, textSeeds},
        {"sketch", "input.txt", Plain, readSketchInput, sketchSeeds},
        {"csv", "input.csv", Plain, readGridInput, csvSeeds},
        {"grid", "input.map", Plain, readGridInput, gridSeeds},
        {"scene", "input.tscn", Plain, readSceneInput, sceneSeeds}};
    return readers;
}

void writeCompanions(const QDir& sandbox)
{
    const auto writeMap = [&](const QString& name, const QByteArray& content) {
        writeFile(sandbox.filePath(name),
                  "<map orientation='orthogonal' width='2' height='2' tilewidth='16' "
                  "tileheight='16'>" +
                      content + "</map>");
    };
    const QByteArray chest =
        "<objectgroup id='2' name='things'><object id='1' type='Chest' name='door'/></objectgroup>";
    const QByteArray tiles =
        "<tileset firstgid='1' name='sheet' tilewidth='16' tileheight='16' tilecount='4'/>"
        "<layer id='1' name='rock' width='2' height='2'><data "
        "encoding='csv'>1,0,0,4</data></layer>";
    writeMap("template.tmx",
             "<objectgroup><object id='1' template='parts/input.tx'/></objectgroup>");
    writeMap("typed/map.tmx", chest);
    writeMap("ruled/map.tmx", tiles + chest);
    writeMap("data/map.tmx", tiles + chest);
    writeMap("data/alone.tmx", tiles + chest);
    // The searches for these two end here, and so do not depend on the folders above.
    for (const QString folder : {"./", "data/", "world/"}) {
        writeFile(sandbox.filePath(folder + "sandbox.tiled-project"), "{}");
        writeFile(sandbox.filePath(folder + folderRulesName), "{}");
    }
}

} // namespace mapwright::test
