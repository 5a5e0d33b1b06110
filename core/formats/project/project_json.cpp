#include "core/formats/project/project_json.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/cell_total.h"
#include "core/formats/json_text.h"
#include "core/formats/project/built_in.h"
#include "core/formats/project/grid_json.h"
#include "core/formats/project/json_fields.h"
#include "core/formats/project/legend_json.h"
#include "core/formats/project/level_json.h"
#include "core/formats/project/merged_ids.h"
#include "core/formats/project/object_json.h"
#include "core/formats/project/prefab_json.h"
#include "core/formats/project/project_layout.h"
#include "core/formats/project/project_migration.h"
#include "core/formats/project/theme_json.h"
#include "core/formats/project/tileset_json.h"
#include "core/formats/project/world_json.h"

namespace mapwright {

namespace {

const auto& ldtkOriginRecord()
{
    using namespace fields;
    static const Record data{Field{"path", &LdtkData::path, path},
                             Field{"theme", &LdtkData::theme, text},
                             Field{"root", &LdtkData::root, foreignJson}};
    static const Record record{Field{"ldtk", &Project::ldtk, data}};
    return record;
}

/// Returns the JSON of a project file in the current format, with unique ids and without the
/// version.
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
    resolveMergedIds(json, warnings);
    return json;
}

/// Keeps most generated objects out of the JSON tree, where each would take several times the
/// memory of its line of text. A stand-in with a negative id takes the place of each run of them.
class DeferredObjects {
public:
    Level withStandIns(Level level)
    {
        forEachLayer(level.layers, [this](Layer& layer) {
            if (auto* objects = layer.as<ObjectLayer>())
                objects->base = withStandIns(objects->base.list());
        });
        return level;
    }

    void expand(const QJsonValue& item, const QDir& folder,
                const std::function<void(const QJsonValue&)>& write) const
    {
        const int id = item["id"].toInt();
        if (id >= 0) {
            write(item);
            return;
        }
        const Run& run = m_runs[-id - 1];
        for (qsizetype index = run.first; index < run.end; ++index)
            write(writeObject(run.list[index], folder));
    }

private:
    struct Run {
        QList<MapObject> list;
        qsizetype first = 0;
        qsizetype end = 0;
    };

    QList<MapObject> withStandIns(const QList<MapObject>& objects)
    {
        // Properties may refer to other levels, and such references are completed in the tree.
        QList<MapObject> kept;
        for (qsizetype index = 0; index < objects.size(); ++index) {
            if (!objects[index].properties.isEmpty()) {
                kept.append(objects[index]);
            } else if (index > 0 && objects[index - 1].properties.isEmpty()) {
                ++m_runs.back().end;
            } else {
                m_runs.push_back({objects, index, index + 1});
                kept.append(MapObject{.id = -int(m_runs.size())});
            }
        }
        return kept;
    }

    std::vector<Run> m_runs;
};

} // namespace

QByteArray writeProject(const Project& project, const QDir& folder)
{
    QByteArray bytes;
    writeProject(project, folder, [&](QByteArrayView block) { bytes += block; });
    return bytes;
}

void writeProject(const Project& project, const QDir& folder, const ByteSink& sink)
{
    for (CellTotal cells; const Level& level : project.levels) {
        if (!cells.add(level))
            throw Error(CellTotal::refusal());
    }
    const Legend& legend = project.legend;
    DeferredObjects deferred;
    QJsonObject root{
        {"formatVersion", projectFormatVersion},
        {"prefabs",
         toJsonArray(project.prefabs,
                     [&](const Prefab& prefab) { return writePrefab(prefab, legend, folder); })},
        {"levels", toJsonArray(project.levels,
                               [&](const Level& level) {
                                   return writeLevel(deferred.withStandIns(level), legend, folder);
                               })},
    };
    writeLegend(root, legend, folder);
    writeOwnArt(root, project, folder);
    writeWorld(root, project);
    describeTargetsInOtherLevels(root, project);
    ldtkOriginRecord().writeInto(root, project, folder);
    qint64 size = 0;
    layOutProject(
        root,
        [&](const QJsonValue& item, const auto& write) { deferred.expand(item, folder, write); },
        [&](QByteArrayView block) {
            size += block.size();
            if (size > limits::fileBytes)
                throw Error(Tr::tr("it would be larger than the limit of %1 MiB")
                                .arg(limits::fileBytes >> 20));
            sink(block);
        });
}

Project readProject(const QByteArray& bytes, const QDir& folder, QStringList* warnings)
{
    QStringList textWarnings;
    const JsonNode root(currentJsonOf(bytes, textWarnings));
    Project project = standardProject();
    project.legend = readLegend(root, folder);
    readOwnArt(root, project, folder);
    ldtkOriginRecord().readInto(project, root, folder);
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
    project.world = readWorld(root, project);
    if (warnings) {
        *warnings += textWarnings + root.warnings();
        for (const QString& place : root.takeUnreadKeys())
            *warnings << Tr::tr("%1: this key is not known here, so saving drops it").arg(place);
    }
    return project;
}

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
        Tileset tileset = readTileset(node, folder, Project::firstUserTilesetId);
        if (project.tileset(tileset.id))
            node["id"].fail(Tr::tr("this is used twice"));
        project.tilesets.append(std::move(tileset));
    }
    for (const JsonNode& node : root["themes"].items())
        project.themes.append(readTheme(node, project));
}

} // namespace mapwright
