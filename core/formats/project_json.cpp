#include "core/formats/project_json.h"

#include "core/error.h"
#include "core/formats/built_in.h"
#include "core/formats/cell_total.h"
#include "core/formats/grid_json.h"
#include "core/formats/json_text.h"
#include "core/formats/level_json.h"
#include "core/formats/merged_ids.h"
#include "core/formats/object_json.h"
#include "core/formats/prefab_json.h"
#include "core/formats/project_layout.h"
#include "core/formats/project_migration.h"
#include "core/formats/theme_json.h"
#include "core/formats/tileset_json.h"
#include "core/model/limits.h"
#include "core/tr.h"

namespace mapwright {

namespace {

QStringList entityRoleNames()
{
    return {"none", "start", "exit", "key", "lockedDoor", "oneWay", "teleporter"};
}

QStringList arrowNames()
{
    return {"north", "east", "south", "west"};
}

/// What terrains and entity types have in common.
template <typename Entry>
QJsonObject writeEntry(const Entry& entry)
{
    QJsonObject json{{"key", entry.key},
                     {"name", entry.name},
                     {"colour", entry.colour.name()},
                     {"character", characterText(entry.character)}};
    putUnless(json, "icon", writeTile(entry.icon), "");
    return json;
}

template <typename Entry>
Entry readEntry(const JsonNode& node, const Legend& legend, const QList<Entry>& others)
{
    Entry entry;
    entry.key = node["key"].word();
    if (findBy(others, &Entry::key, entry.key) || entry.key == Legend::emptyKey)
        node["key"].fail(Tr::tr("this is used twice"));
    entry.name = node["name"].word();
    entry.colour = node["colour"].colour();
    const QList<uint> characters = node["character"].text().toUcs4();
    if (characters.size() != 1 || !legend.isFree(characters.first()))
        node["character"].fail(
            Tr::tr("expected %1").arg(Tr::tr("one visible character that nothing else uses")));
    entry.character = characters.first();
    entry.icon = readTile(node["icon"]);
    return entry;
}

QJsonObject writeTerrain(const Terrain& terrain)
{
    QJsonObject json = writeEntry(terrain);
    json["id"] = terrain.id;
    json["walkable"] = terrain.walkable;
    putUnless(json, "ground", terrain.ground, 0);
    return json;
}

QJsonObject writeEntityType(const EntityType& type, const QDir& folder)
{
    QJsonObject json = writeEntry(type);
    putUnless(json, "role", entityRoleNames()[int(type.role)], "none");
    putUnless(json, "keyColour", type.keyColour, 0);
    putUnless(json, "direction", arrowNames()[type.direction], "north");
    putUnless(json, "fields", writeProperties(type.fields, folder), QJsonArray());
    return json;
}

/// The built-in tilesets and themes come with the program, and are not stored.
void writeOwnArt(QJsonObject& root, const Project& project, const QDir& folder)
{
    QJsonArray tilesets;
    for (const Tileset& tileset : project.tilesets) {
        if (tileset.id >= Project::firstUserTilesetId)
            tilesets.append(writeTileset(tileset, folder));
    }
    QJsonArray themes;
    for (const Theme& theme : project.themes) {
        if (!theme.isBuiltIn)
            themes.append(writeTheme(theme));
    }
    putUnless(root, "tilesets", tilesets, QJsonArray());
    putUnless(root, "themes", themes, QJsonArray());
}

void readOwnArt(const JsonNode& root, Project& project, const QDir& folder)
{
    for (const JsonNode& node : root["tilesets"].items()) {
        Tileset tileset = readTileset(node, folder);
        if (project.tileset(tileset.id))
            node["id"].fail(Tr::tr("this is used twice"));
        project.tilesets.append(std::move(tileset));
    }
    for (const JsonNode& node : root["themes"].items()) {
        Theme theme = readTheme(node, project);
        if (project.theme(theme.id))
            node["id"].fail(Tr::tr("this is used twice"));
        project.themes.append(std::move(theme));
    }
}

/// The JSON of a project file in the current format and with unique ids, but without its version.
QJsonObject currentJsonOf(const QByteArray& bytes, QStringList& warnings)
{
    const JsonNode root(parseEditedJson(bytes, warnings));
    if (!root.value()["formatVersion"].isDouble())
        root.fail(Tr::tr("this is not a Mapwright project: it has no formatVersion number"));
    const int version = root["formatVersion"].integer(1, limits::id);
    if (version > projectFormatVersion) {
        root.fail(
            Tr::tr(
                "it has format version %1, from a newer Mapwright; this one reads up to version %2")
                .arg(version)
                .arg(projectFormatVersion));
    }
    QJsonObject json = migrateProject(root.value().toObject(), version);
    json.remove("formatVersion");
    settleMergedIds(json, warnings);
    return json;
}

} // namespace

void writeLegend(QJsonObject& root, const Legend& legend, const QDir& folder)
{
    root["terrains"] = toJsonArray(legend.terrains, writeTerrain);
    root["entityTypes"] = toJsonArray(
        legend.entityTypes, [&](const EntityType& type) { return writeEntityType(type, folder); });
}

Legend readLegend(const JsonNode& root, const QDir& folder)
{
    Legend legend;
    const QList<JsonNode> terrains = root["terrains"].items();
    for (const JsonNode& node : terrains) {
        Terrain terrain = readEntry(node, legend, legend.terrains);
        terrain.id = TerrainId(node["id"].integer(1, lastTerrainId));
        if (legend.terrain(terrain.id))
            node["id"].fail(Tr::tr("this is used twice"));
        terrain.walkable = node["walkable"].flagOr(true);
        terrain.ground = TerrainId(node["ground"].integerOr(0, 1, lastTerrainId));
        legend.terrains.append(terrain);
    }
    for (qsizetype index = 0; index < terrains.size(); ++index) {
        const Terrain& terrain = legend.terrains.at(index);
        const Terrain* ground = legend.terrain(terrain.ground);
        if (terrain.isFeature() && (!ground || ground->isFeature()))
            terrains[index]["ground"].fail(Tr::tr("expected %1").arg(Tr::tr("the id of a ground")));
    }

    for (const JsonNode& node : root["entityTypes"].items()) {
        EntityType type = readEntry(node, legend, legend.entityTypes);
        if (node["role"].exists())
            type.role = node["role"].oneOf<EntityType::Role>(entityRoleNames());
        type.keyColour = node["keyColour"].integerOr(0, 0, limits::keyColours - 1);
        if (node["direction"].exists())
            type.direction = node["direction"].oneOf<int>(arrowNames());
        type.fields = readProperties(node["fields"], folder);
        legend.entityTypes.append(type);
    }
    return legend;
}

QByteArray writeProject(const Project& project, const QDir& folder)
{
    for (CellTotal cells; const Level& level : project.levels) {
        if (!cells.add(level))
            throw Error(CellTotal::refusal());
    }
    const Legend& legend = project.legend;
    QJsonObject root{
        {"formatVersion", projectFormatVersion},
        {"prefabs",
         toJsonArray(project.prefabs,
                     [&](const Prefab& prefab) { return writePrefab(prefab, legend, folder); })},
        {"levels",
         toJsonArray(project.levels,
                     [&](const Level& level) { return writeLevel(level, legend, folder); })},
    };
    writeLegend(root, legend, folder);
    writeOwnArt(root, project, folder);
    const QByteArray bytes = layOutProject(root);
    if (bytes.size() > limits::fileBytes)
        throw Error(
            Tr::tr("it would be larger than the limit of %1 MiB").arg(limits::fileBytes >> 20));
    return bytes;
}

Project readProject(const QByteArray& bytes, const QDir& folder, QStringList* warnings)
{
    QStringList textWarnings;
    const JsonNode root(currentJsonOf(bytes, textWarnings));
    Project project = standardProject();
    project.legend = readLegend(root, folder);
    readOwnArt(root, project, folder);
    project.prefabs.clear();
    for (const JsonNode& node : root["prefabs"].items())
        project.prefabs.append(readPrefab(node, project.legend, folder));
    for (CellTotal cells; const JsonNode& node : root["levels"].items()) {
        Level level = readLevel(node, project, folder);
        if (!cells.add(level))
            node.fail(CellTotal::refusal());
        project.levels.append(std::move(level));
    }
    if (project.levels.isEmpty())
        root["levels"].fail(Tr::tr("a project needs at least one level"));
    if (warnings) {
        *warnings += textWarnings + root.warnings();
        for (const QString& place : root.takeUnreadKeys())
            *warnings << Tr::tr("%1: this key is not known here, so saving drops it").arg(place);
    }
    return project;
}

} // namespace mapwright
