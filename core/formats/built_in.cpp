#include "core/formats/built_in.h"

#include "core/formats/file_io.h"
#include "core/formats/json_node.h"
#include "core/formats/prefab_json.h"
#include "core/formats/theme_json.h"
#include "core/model/limits.h"

namespace mapwright {

namespace {

struct BuiltInTheme {
    /// Saved files refer to it, so it never changes.
    int tilesetId;
    const char* id;
    const char* name;
};

constexpr std::array builtInThemes{
    BuiltInTheme{1, "cave", QT_TRANSLATE_NOOP("BuiltIn", "Cave")},
    BuiltInTheme{2, "dungeon", QT_TRANSLATE_NOOP("BuiltIn", "Dungeon")},
    BuiltInTheme{3, "overworld", QT_TRANSLATE_NOOP("BuiltIn", "Overworld")},
};

/// The names in the prefabs' data files, where the translation tools do not look.
[[maybe_unused]] constexpr std::array prefabNames{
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
};

TileRef readTileIndex(const JsonNode& node, const Tileset& tileset)
{
    return {tileset.id, node.integer(0, tileset.tileCount() - 1)};
}

Look readLook(const JsonNode& node, const Theme& theme, const Tileset& tileset)
{
    Look look{theme.layers[node["layer"].oneOf<int>(theme.layers)], readTerrainSet(node["on"]),
              node["kind"].oneOf<Look::Kind>({"single", "edge", "blob"}),
              readTerrainSet(node["joins"]), node["outside"].flagOr(false)};
    for (const QString& mask : node["tiles"].keys()) {
        for (const JsonNode& variant : node["tiles"][mask].items()) {
            const QList<JsonNode> parts = variant.items();
            look.tiles[mask.toInt()].append({readTileIndex(parts.at(0), tileset),
                                             parts.at(1).integer(1, Theme::greatestWeight)});
        }
    }
    return look;
}

void addBuiltInTheme(Project& project, const BuiltInTheme& builtIn, const JsonNode& node)
{
    const JsonNode sheet = node["tileset"];
    const Tileset tileset{builtIn.tilesetId,
                          sheet["name"].word(),
                          ":/themes/" + sheet["image"].word(),
                          {sheet["imageWidth"].integer(1, limits::imageSide),
                           sheet["imageHeight"].integer(1, limits::imageSide)},
                          {sheet["tileWidth"].integer(1, limits::tileSide),
                           sheet["tileHeight"].integer(1, limits::tileSide)}};
    Theme theme{builtIn.id, builtIn.name, node["layers"].texts()};
    theme.isBuiltIn = true;
    for (const JsonNode& look : node["looks"].items())
        theme.looks.append(readLook(look, theme, tileset));
    for (const QString& type : node["entities"].keys())
        theme.entities[type] = readTileIndex(node["entities"][type], tileset);
    if (node["collision"].exists())
        theme.collision = readTileIndex(node["collision"], tileset);
    project.tilesets.append(tileset);
    project.themes.append(theme);
}

Project loadStandardProject()
{
    Project project{Legend::standard()};
    for (const BuiltInTheme& theme : builtInThemes) {
        const QString path = QString(":/themes/%1.json").arg(theme.id);
        aboutFile(path, [&] { addBuiltInTheme(project, theme, JsonNode::parse(readFile(path))); });
    }
    for (const QFileInfo& file : QDir(":/prefabs").entryInfoList(QDir::Files, QDir::Name)) {
        aboutFile(file.filePath(), [&] {
            project.prefabs.append(
                readPrefab(JsonNode::parse(readFile(file.filePath())), project.legend));
        });
    }
    return project;
}

} // namespace

Project standardProject()
{
    static const Project project = loadStandardProject();
    return project;
}

} // namespace mapwright
