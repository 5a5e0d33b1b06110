#include "core/formats/ldtk/project_reader.h"

#include "core/base/file_io.h"
#include "core/base/limits.h"
#include "core/formats/cell_total.h"
#include "core/formats/format.h"
#include "core/formats/ldtk/ldtk_json.h"
#include "core/formats/ldtk/level_reader.h"
#include "core/formats/ldtk/upgrade.h"
#include "core/formats/paths.h"
#include "core/themes/level_art.h"

#include "core/formats/ldtk/side_view_field.h"
#include "core/formats/ldtk/terrain_needs_field.h"
#include "core/formats/ldtk/world_layout.h"
#include "core/formats/world_marks.h"
#include <QVersionNumber>

namespace mapwright::ldtk {

namespace {

constexpr int maxLdtkLevels = 10'000;

/// Returns the path of the level's own file, or an empty path if it has none.
QString ownFileOf(const JsonNode& level, const QDir& folder)
{
    if (level["layerInstances"].exists() || !level["externalRelPath"].exists())
        return {};
    return resolvePath(level["externalRelPath"].word().replace(u'\\', u'/'), folder);
}

/// All level files are in memory at once, so they share the project's limit of bytes.
void requireLevelsWithinLimits(const JsonNode& root, const QFileInfo& file)
{
    qsizetype count = 0;
    qint64 bytes = file.size();
    for (const JsonNode& world : QList{root} + root["worlds"].items()) {
        count += world["levels"].value().toArray().size();
        if (count > maxLdtkLevels)
            world["levels"].fail(
                Tr::tr("there are more levels than the limit of %1").arg(maxLdtkLevels));
        for (const JsonNode& level : world["levels"].items()) {
            if (const QString path = ownFileOf(level, file.absoluteDir()); !path.isEmpty())
                bytes += QFileInfo(path).size();
            if (bytes > limits::fileBytes)
                level.fail(
                    Tr::tr("with its level files, the project is larger than the limit of %1 MiB")
                        .arg(limits::fileBytes >> 20));
        }
    }
}

QJsonObject parseProject(const QString& path)
{
    const JsonNode root = JsonNode::parse(readFile(path));
    if (!root.value()["jsonVersion"].isString() || !root.value()["defs"].isObject())
        root.fail(Tr::tr("this is not an LDtk project: it has no jsonVersion or no defs"));
    if (const QString version = root["jsonVersion"].text();
        QVersionNumber::fromString(version) < QVersionNumber(0, 9) ||
        QVersionNumber::fromString(version).majorVersion() > 1)
        root["jsonVersion"].fail(
            Tr::tr("it is from LDtk %1, and Mapwright reads 0.9 to 1.5; save it with one of those")
                .arg(version));
    requireLevelsWithinLimits(root, QFileInfo(path));
    return upgradedProject(root.value().toObject());
}

/// Calls `read(project, definitions, root)`, and again if that shows that a tileset must be padded.
/// The project changes only on success.
void readWith(Project& project, const QString& path, Purpose purpose, QStringList& warnings,
              const std::function<void(Project&, DefinitionReader&, const JsonNode&)>& read)
{
    const QJsonObject json = parseProject(path);
    for (QSet<int> padded;;) {
        Project changed = project;
        const JsonNode root(json);
        DefinitionReader definitions(changed, root, QFileInfo(path).absoluteDir(), purpose, padded);
        read(changed, definitions, root);
        padded += definitions.sheetsToPad();
        if (!definitions.sheetsToPad().isEmpty())
            continue;
        project = changed;
        warnings += root.warnings();
        warnings.removeDuplicates();
        return;
    }
}

/// One level's JSON, which is in the project's file or in one of its own.
struct StoredLevel {
    JsonNode entry;
    JsonNode content;
    /// Empty if the level has no file of its own.
    QString path;
    QJsonValue worldIid;

    template <typename Work>
    auto aboutItsFile(const Work& work) const
    {
        return path.isEmpty() ? work() : aboutFile(path, work);
    }
};

StoredLevel storedLevelAt(const JsonNode& node, const JsonNode& world, const QString& projectIid,
                          const QDir& folder)
{
    const QString path = ownFileOf(node, folder);
    if (path.isEmpty())
        return {node, node, {}, world["iid"].value()};
    return aboutFile(path, [&] {
        const JsonNode parsed = JsonNode::parse(readFile(path));
        if (!parsed["layerInstances"].exists())
            parsed.fail(Tr::tr("this is not an LDtk level: it has no layerInstances"));
        return StoredLevel{node, JsonNode(upgradedLevel(parsed.value().toObject(), projectIid)),
                           path, world["iid"].value()};
    });
}

/// Adds the levels of all worlds, and returns their places.
WorldPlaces addLevels(Project& project, DefinitionReader& definitions, const JsonNode& root,
                      const QDir& folder, const QString& theme)
{
    QList<StoredLevel> stored;
    EntityIndex entities;
    WorldPlaces places;
    for (int id = nextIdIn(project.levels);
         const JsonNode& world : QList{root} + root["worlds"].items()) {
        places.addWorld(world, id);
        for (const JsonNode& node : world["levels"].items()) {
            const StoredLevel& level =
                stored.emplace_back(storedLevelAt(node, world, definitions.projectIid(), folder));
            const QHash<QString, int> ids =
                level.aboutItsFile([&] { return entityIdsIn(level.content); });
            for (const auto& [iid, object] : ids.asKeyValueRange())
                entities[iid] = {id, object};
            ++id;
        }
    }
    if (stored.isEmpty())
        root["levels"].fail(Tr::tr("a project needs at least one level"));
    for (CellTotal cells; const StoredLevel& each : std::as_const(stored)) {
        Level level = each.aboutItsFile(
            [&] { return readLevel(each.content, definitions, project, folder, entities); });
        for (const QString& warning : each.path.isEmpty() ? QStringList() : each.content.warnings())
            each.entry["externalRelPath"].warn(warning);
        if (!cells.add(level))
            each.entry.fail(CellTotal::refusal());
        level.theme = theme;
        takeTerrainNeedsField(project.legend, level.properties);
        for (const QString& part : takeSideViewField(project.legend, level))
            each.entry.warn(
                Tr::tr("the checks ignore \"%1\", which is not a side-view rule").arg(part));
        QJsonObject note = noteOf(level.ldtk);
        note["world"] = each.worldIid;
        level.ldtk[noteKey] = note;
        for (const char* key : {"worldX", "worldY", "worldDepth"})
            level.ldtk.remove(key);
        project.addLevel(level);
    }
    return places;
}

/// Returns the root without its levels, and with the notes of the definitions.
QJsonObject keptRoot(const JsonNode& root, const DefinitionReader& definitions,
                     const WorldPlaces& places)
{
    QJsonObject json = root.value().toObject();
    QList<QJsonObject> worlds = objectsIn(json.value("worlds"));
    for (QJsonObject& world : worlds) {
        world.remove("levels");
        places.noteShiftIn(world);
    }
    json["worlds"] = arrayOf(worlds);
    json["defs"] = definitions.notedDefinitions();
    json.remove("levels");
    json.remove("toc");
    return json;
}

} // namespace

void readProject(Project& project, const QString& path, QStringList& warnings)
{
    const bool isNew = project.levels.isEmpty();
    const QFileInfo file(path);
    readWith(project, path, isNew ? Purpose::NewProject : Purpose::Levels, warnings,
             [&](Project& changed, DefinitionReader& definitions, const JsonNode& root) {
                 const QString theme =
                     definitions.readTheme(levelNameFor(path), {}, changed.themes.value(0).id);
                 definitions.readEntityTypes();
                 const WorldPlaces places =
                     addLevels(changed, definitions, root, file.absoluteDir(), theme);
                 addMarkedLevelsToWorld(changed, places.byLevel());
                 if (isNew)
                     changed.ldtk = {QDir::cleanPath(file.absoluteFilePath()), theme,
                                     keptRoot(root, definitions, places)};
                 for (const int id : isNew ? QList<int>() : places.byLevel().keys())
                     changed.level(id)->ldtk = {};
             });
    if (!isNew)
        warnings << Tr::tr("an export to LDtk will have these levels as finished tiles, without "
                           "their rules; to keep those, open the project instead");
}

void readThemeFor(Project& project, int levelId, const QString& path,
                  const QMap<QString, QString>& mapping, QStringList& warnings)
{
    readWith(project, path, Purpose::Theme, warnings,
             [&](Project& changed, DefinitionReader& definitions, const JsonNode& root) {
                 const QString id = definitions.readTheme(levelNameFor(path), mapping,
                                                          changed.level(levelId)->theme);
                 if (changed.theme(id)->ruleLayers.isEmpty())
                     root["defs"]["layers"].fail(Tr::tr("the project has no auto-layer rules"));
                 Level& level = *changed.level(levelId);
                 useTheme(changed, level, id);
                 if (!level.background.isValid() && root["defaultLevelBgColor"].exists())
                     level.background = root["defaultLevelBgColor"].colour();
             });
}

} // namespace mapwright::ldtk
