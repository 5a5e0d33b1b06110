#include "core/formats/project/built_in.h"

#include "core/base/file_io.h"
#include "core/base/limits.h"
#include "core/formats/json_node.h"
#include "core/formats/project/prefab_json.h"
#include "core/formats/project/room_templates.h"
#include "core/formats/project/theme_json.h"
#include "core/formats/project/tileset_json.h"

namespace mapwright {

namespace {

/// The names in the theme and prefab data files. They are repeated here because the translation
/// tools do not scan those files.
[[maybe_unused]] constexpr std::array builtInNames{
    QT_TRANSLATE_NOOP("BuiltIn", "Cave"),
    QT_TRANSLATE_NOOP("BuiltIn", "Dungeon"),
    QT_TRANSLATE_NOOP("BuiltIn", "Overworld"),
    QT_TRANSLATE_NOOP("BuiltIn", "Meadow"),
    QT_TRANSLATE_NOOP("BuiltIn", "Mine"),
    QT_TRANSLATE_NOOP("BuiltIn", "Bent corridor"),
    QT_TRANSLATE_NOOP("BuiltIn", "Cell"),
    QT_TRANSLATE_NOOP("BuiltIn", "Chamber"),
    QT_TRANSLATE_NOOP("BuiltIn", "Chapel"),
    QT_TRANSLATE_NOOP("BuiltIn", "Cistern"),
    QT_TRANSLATE_NOOP("BuiltIn", "Collapsed room"),
    QT_TRANSLATE_NOOP("BuiltIn", "Crossing"),
    QT_TRANSLATE_NOOP("BuiltIn", "Crypt"),
    QT_TRANSLATE_NOOP("BuiltIn", "Dogleg corridor"),
    QT_TRANSLATE_NOOP("BuiltIn", "Forked corridor"),
    QT_TRANSLATE_NOOP("BuiltIn", "Great hall"),
    QT_TRANSLATE_NOOP("BuiltIn", "Guard room"),
    QT_TRANSLATE_NOOP("BuiltIn", "L-shaped room"),
    QT_TRANSLATE_NOOP("BuiltIn", "Long corridor"),
    QT_TRANSLATE_NOOP("BuiltIn", "Moated shrine"),
    QT_TRANSLATE_NOOP("BuiltIn", "Overgrown garden"),
    QT_TRANSLATE_NOOP("BuiltIn", "Pillared hall"),
    QT_TRANSLATE_NOOP("BuiltIn", "Rotunda"),
    QT_TRANSLATE_NOOP("BuiltIn", "Short corridor"),
    QT_TRANSLATE_NOOP("BuiltIn", "Stairs"),
    QT_TRANSLATE_NOOP("BuiltIn", "Treasury"),
    QT_TRANSLATE_NOOP("BuiltIn", "Well room"),
    QT_TRANSLATE_NOOP("BuiltIn", "Crosscut"),
    QT_TRANSLATE_NOOP("BuiltIn", "Dip"),
    QT_TRANSLATE_NOOP("BuiltIn", "Sluice"),
    QT_TRANSLATE_NOOP("BuiltIn", "Bat roost"),
    QT_TRANSLATE_NOOP("BuiltIn", "Camp"),
    QT_TRANSLATE_NOOP("BuiltIn", "Caved-in drift"),
    QT_TRANSLATE_NOOP("BuiltIn", "Corner chute"),
    QT_TRANSLATE_NOOP("BuiltIn", "Deep landing"),
    QT_TRANSLATE_NOOP("BuiltIn", "Flooded drift"),
    QT_TRANSLATE_NOOP("BuiltIn", "Forgotten shrine"),
    QT_TRANSLATE_NOOP("BuiltIn", "Guarded hoard"),
    QT_TRANSLATE_NOOP("BuiltIn", "Hanging rock"),
    QT_TRANSLATE_NOOP("BuiltIn", "Hidden seam"),
    QT_TRANSLATE_NOOP("BuiltIn", "High shelf"),
    QT_TRANSLATE_NOOP("BuiltIn", "Ladder shaft"),
    QT_TRANSLATE_NOOP("BuiltIn", "Low crawl"),
    QT_TRANSLATE_NOOP("BuiltIn", "Lower gate"),
    QT_TRANSLATE_NOOP("BuiltIn", "Old gallery"),
    QT_TRANSLATE_NOOP("BuiltIn", "Open shaft"),
    QT_TRANSLATE_NOOP("BuiltIn", "Ore pocket"),
    QT_TRANSLATE_NOOP("BuiltIn", "Pit props"),
    QT_TRANSLATE_NOOP("BuiltIn", "Pithead"),
    QT_TRANSLATE_NOOP("BuiltIn", "Plank bridge"),
    QT_TRANSLATE_NOOP("BuiltIn", "Powder store"),
    QT_TRANSLATE_NOOP("BuiltIn", "Rockfall"),
    QT_TRANSLATE_NOOP("BuiltIn", "Scaffold"),
    QT_TRANSLATE_NOOP("BuiltIn", "Spike run"),
    QT_TRANSLATE_NOOP("BuiltIn", "Spiked rim"),
    QT_TRANSLATE_NOOP("BuiltIn", "Stalactites"),
    QT_TRANSLATE_NOOP("BuiltIn", "Stepped stope"),
    QT_TRANSLATE_NOOP("BuiltIn", "Stone pillars"),
    QT_TRANSLATE_NOOP("BuiltIn", "Sump"),
    QT_TRANSLATE_NOOP("BuiltIn", "Sunken door"),
    QT_TRANSLATE_NOOP("BuiltIn", "Trapdoor"),
    QT_TRANSLATE_NOOP("BuiltIn", "Two levels"),
    QT_TRANSLATE_NOOP("BuiltIn", "Winch house"),
    QT_TRANSLATE_NOOP("BuiltIn", "Winze"),
    QT_TRANSLATE_NOOP("BuiltIn", "Autumn leaves"),
    QT_TRANSLATE_NOOP("BuiltIn", "Back wall"),
    QT_TRANSLATE_NOOP("BuiltIn", "Bedrock"),
    QT_TRANSLATE_NOOP("BuiltIn", "Broken floor"),
    QT_TRANSLATE_NOOP("BuiltIn", "Clutter"),
    QT_TRANSLATE_NOOP("BuiltIn", "Cobwebs"),
    QT_TRANSLATE_NOOP("BuiltIn", "Deep sea"),
    QT_TRANSLATE_NOOP("BuiltIn", "Dry grass"),
    QT_TRANSLATE_NOOP("BuiltIn", "Fields"),
    QT_TRANSLATE_NOOP("BuiltIn", "Flooded features"),
    QT_TRANSLATE_NOOP("BuiltIn", "Forests"),
    QT_TRANSLATE_NOOP("BuiltIn", "Gravel"),
    QT_TRANSLATE_NOOP("BuiltIn", "Lush grass"),
    QT_TRANSLATE_NOOP("BuiltIn", "Moss"),
    QT_TRANSLATE_NOOP("BuiltIn", "Mountains and hills"),
    QT_TRANSLATE_NOOP("BuiltIn", "Open water"),
    QT_TRANSLATE_NOOP("BuiltIn", "Overgrown"),
    QT_TRANSLATE_NOOP("BuiltIn", "Paving"),
    QT_TRANSLATE_NOOP("BuiltIn", "Pond beds"),
    QT_TRANSLATE_NOOP("BuiltIn", "Sand"),
    QT_TRANSLATE_NOOP("BuiltIn", "Sky"),
    QT_TRANSLATE_NOOP("BuiltIn", "Supports"),
    QT_TRANSLATE_NOOP("BuiltIn", "Tall walls"),
    QT_TRANSLATE_NOOP("BuiltIn", "Timbers"),
    QT_TRANSLATE_NOOP("BuiltIn", "Wall cores"),
    QT_TRANSLATE_NOOP("BuiltIn", "Wall ornaments"),
    QT_TRANSLATE_NOOP("BuiltIn", "Weeds on paving"),
};

QList<Prefab> loadPrefabs(const QString& folder)
{
    const Legend legend = Legend::standard();
    QList<Prefab> prefabs;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name)) {
        aboutFile(file.filePath(), [&] {
            prefabs.append(readPrefab(JsonNode::parse(readFile(file.filePath())), legend));
        });
    }
    return prefabs;
}

Project loadStandardProject()
{
    Project project{Legend::standard()};
    const QDir themes(":/themes");
    for (const QFileInfo& file : themes.entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
        aboutFile(file.filePath(), [&] {
            const JsonNode root = JsonNode::parse(readFile(file.filePath()));
            project.tilesets.append(readTileset(root["tileset"], themes, 1));
            for (const JsonNode& sheet : root["spriteSheets"].items())
                project.tilesets.append(readTileset(sheet, themes, 1));
            project.themes.append(readTheme(root, project));
            project.themes.last().isBuiltIn = true;
        });
    }
    // The order of release, so that a new theme moves no other in a list.
    std::ranges::sort(project.tilesets, {}, &Tileset::id);
    std::ranges::sort(project.themes, {},
                      [](const Theme& theme) { return theme.collision.tilesetId(); });
    project.prefabs = loadPrefabs(":/prefabs");
    return project;
}

} // namespace

QList<Prefab> builtInRoomTemplates()
{
    static const QList<Prefab> templates = loadPrefabs(":/prefabs/side");
    return templates;
}

Project standardProject()
{
    static const Project project = loadStandardProject();
    return project;
}

} // namespace mapwright
