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

#include <QVersionNumber>

namespace mapwright::ldtk {

namespace {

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

Level readLevelOrItsFile(const JsonNode& node, DefinitionReader& definitions,
                         const Project& project, const QDir& folder)
{
    if (node["layerInstances"].exists() || !node["externalRelPath"].exists())
        return readLevel(node, definitions, project, folder);
    const QString path = resolvePath(node["externalRelPath"].text().replace(u'\\', u'/'), folder);
    return aboutFile(path, [&] {
        const JsonNode parsed = JsonNode::parse(readFile(path));
        if (!parsed["layerInstances"].exists())
            parsed.fail(Tr::tr("this is not a level of LDtk's: it has no layerInstances"));
        const JsonNode root(upgradedLevel(parsed.value().toObject(), definitions.projectIid()));
        Level level = readLevel(root, definitions, project, folder);
        for (const QString& warning : root.warnings())
            node["externalRelPath"].warn(warning);
        return level;
    });
}

/// Returns the root without its levels, and with the notes of the definitions.
QJsonObject keptRoot(const JsonNode& root, const DefinitionReader& definitions)
{
    QJsonObject json = root.value().toObject();
    QList<QJsonObject> worlds = objectsIn(json.value("worlds"));
    for (QJsonObject& world : worlds)
        world.remove("levels");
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
                 CellTotal cells;
                 for (const JsonNode& world : QList{root} + root["worlds"].items()) {
                     for (const JsonNode& node : world["levels"].items()) {
                         Level level =
                             readLevelOrItsFile(node, definitions, changed, file.absoluteDir());
                         if (!cells.add(level))
                             node.fail(CellTotal::refusal());
                         level.theme = theme;
                         QJsonObject note = noteOf(level.ldtk);
                         note["world"] = world["iid"].value();
                         level.ldtk[noteKey] = note;
                         if (!isNew)
                             level.ldtk = {};
                         changed.addLevel(level);
                     }
                 }
                 if (changed.levels.size() == project.levels.size())
                     root["levels"].fail(Tr::tr("a project needs at least one level"));
                 if (isNew)
                     changed.ldtk = {QDir::cleanPath(file.absoluteFilePath()), theme,
                                     keptRoot(root, definitions)};
             });
    if (!isNew)
        warnings << Tr::tr(
            "an export to LDtk will have these levels as finished tiles, without their rules and "
            "their places in the world; to keep those, open the project instead");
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
