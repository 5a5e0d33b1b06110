#include "core/formats/project/preset_files.h"

#include "core/base/file_io.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/cell_total.h"
#include "core/formats/project/json_fields.h"
#include "core/formats/project/legend_json.h"
#include "core/formats/project/movement_json.h"
#include "core/formats/project/prefab_json.h"
#include "core/formats/project/project_json.h"
#include "core/formats/project/project_migration.h"
#include "core/formats/project/recipe_json.h"
#include "core/formats/project/world_json.h"
#include "core/formats/text_map.h"
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStandardPaths>

namespace mapwright {

namespace {

/// Version 2 adds art, prefabs and worlds.
constexpr int presetFormatVersion = 2;

/// The strings in the built-in preset files. They are repeated here because the translation tools
/// do not scan those files.
[[maybe_unused]] constexpr std::array presetTexts{
    QT_TRANSLATE_NOOP("BuiltIn", "Caverns"),
    QT_TRANSLATE_NOOP("BuiltIn", "Winding caves with pools, monsters and hidden treasure."),
    QT_TRANSLATE_NOOP("BuiltIn", "Continent"),
    QT_TRANSLATE_NOOP("BuiltIn", "Ranges, forests and rivers, with roads from town to town."),
    QT_TRANSLATE_NOOP("BuiltIn", "Crypt"),
    QT_TRANSLATE_NOOP("BuiltIn", "Furnished rooms, with locked doors on the way to the stairs."),
    QT_TRANSLATE_NOOP("BuiltIn", "Fortress"),
    QT_TRANSLATE_NOOP("BuiltIn", "Pillared halls and guard rooms, with a key to find."),
    QT_TRANSLATE_NOOP("BuiltIn", "Hills"),
    QT_TRANSLATE_NOOP("BuiltIn", "Left to right over pits and cliffs, with secrets to find."),
    QT_TRANSLATE_NOOP("BuiltIn", "Mines"),
    QT_TRANSLATE_NOOP("BuiltIn", "Down through a grid of rooms, past spikes, to the exit."),
    QT_TRANSLATE_NOOP("BuiltIn", "Kingdom"),
    QT_TRANSLATE_NOOP("BuiltIn", "An island with a castle, and roads between its towns."),
    QT_TRANSLATE_NOOP("BuiltIn", "Labyrinth"),
    QT_TRANSLATE_NOOP("BuiltIn", "A maze with chambers, two keys and treasure in its dead ends."),
    QT_TRANSLATE_NOOP("BuiltIn", "Quest"),
    QT_TRANSLATE_NOOP("BuiltIn", "A whole game: an overworld, caves and two dungeons with a boss."),
    QT_TRANSLATE_NOOP("BuiltIn", "Overworld"),
    QT_TRANSLATE_NOOP("BuiltIn", "Cave"),
    QT_TRANSLATE_NOOP("BuiltIn", "Deep cave"),
    QT_TRANSLATE_NOOP("BuiltIn", "Temple"),
    QT_TRANSLATE_NOOP("BuiltIn", "Citadel"),
    QT_TRANSLATE_NOOP("BuiltIn", "Shop"),
    QT_TRANSLATE_NOOP("BuiltIn", "Entrance"),
    QT_TRANSLATE_NOOP("BuiltIn", "Temple key"),
    QT_TRANSLATE_NOOP("BuiltIn", "Boss"),
    QT_TRANSLATE_NOOP("BuiltIn", "Bombs"),
    QT_TRANSLATE_NOOP("BuiltIn", "Cracked rock"),
    QT_TRANSLATE_NOOP("BuiltIn", "Ruins"),
    QT_TRANSLATE_NOOP("BuiltIn", "Broken walls and ponds in an overgrown town."),
};

/// Translates the names that a built-in world gives its entities, and by which its links find them.
Preset withTranslatedNames(Preset preset)
{
    static const QRegularExpression namedEntity(R"re(entities="\w+:([^"]+)")re");
    for (Level& level : preset.levels) {
        for (Step& step : level.recipe.steps) {
            if (step.parameters.contains("name"))
                step.parameters["name"] = displayName(step.parameters["name"].toString());
            const QString graph = step.parameters.value("graph").toString();
            for (const QRegularExpressionMatch& match : namedEntity.globalMatch(graph)) {
                step.parameters["graph"] = step.parameters["graph"].toString().replace(
                    u':' + match.captured(1) + u'"', u':' + displayName(match.captured(1)) + u'"');
            }
        }
    }
    for (WorldLink& link : preset.world.links) {
        link.from.name = displayName(link.from.name);
        link.to.name = displayName(link.to.name);
    }
    if (preset.isWorld())
        preset.recipe = preset.levels.first().recipe;
    return preset;
}

/// Returns the record of a preset, without its recipe and its legend.
const auto& presetRecord()
{
    using namespace fields;
    static const Record record{
        Field{"name", &Preset::name, word, Required},
        Field{"description", &Preset::description, text},
        Field{"size", &Preset::size, size(1, limits::levelSide), Required},
        Field{"theme", &Preset::theme, text, Written},
        Field{"movement", &Preset::movement, Codec{writeMovement, readMovement}}};
    return record;
}

/// Returns the record of what a world's preset has in place of a size, a theme and steps.
const auto& worldPresetRecord()
{
    using namespace fields;
    static const Record record{Field{"name", &Preset::name, word, Required},
                               Field{"description", &Preset::description, text}};
    return record;
}

/// Reads a preset of one level, or one level of a world.
Preset readLevelPreset(const JsonNode& node, const QDir& folder)
{
    Preset preset = presetRecord().read(node, {});
    preset.recipe = readRecipe(node, folder);
    if (preset.recipe.steps.isEmpty())
        node["steps"].fail(Tr::tr("a preset needs at least one step"));
    return preset;
}

/// The world refers to the levels by their numbers in the list, from 1.
Preset readWorldPreset(const JsonNode& root, const QDir& folder)
{
    constexpr int maxLevels = 10'000;
    if (root["levels"].value().toArray().size() > maxLevels)
        root["levels"].fail(Tr::tr("there are more levels than the limit of %1").arg(maxLevels));
    Project project;
    for (CellTotal cells; const JsonNode& node : root["levels"].items()) {
        const Preset part = readLevelPreset(node, folder);
        Level level = Level::blank(part.name, part.size, part.theme);
        if (!cells.add(level))
            node.fail(CellTotal::refusal());
        level.recipe = part.recipe;
        level.rules.movement = part.movement;
        project.addLevel(level);
    }
    if (project.levels.isEmpty())
        root["levels"].fail(Tr::tr("a preset needs at least one level"));
    Preset preset = worldPresetRecord().read(root, {});
    preset.size = project.levels.first().size;
    preset.theme = project.levels.first().theme;
    preset.recipe = project.levels.first().recipe;
    preset.movement = project.levels.first().rules.movement;
    preset.levels = project.levels;
    preset.world = readWorld(root, project);
    return preset;
}

QJsonObject writeLevelPreset(const Preset& preset, const QDir& folder)
{
    QJsonObject json = writeRecipe(preset.recipe, folder);
    presetRecord().writeInto(json, preset, {});
    return json;
}

QJsonObject writeWorldPreset(const Preset& preset, const QDir& folder)
{
    QJsonObject json = worldPresetRecord().write(preset, {});
    json["levels"] = toJsonArray(preset.levels, [&](const Level& level) {
        return writeLevelPreset({.name = level.name,
                                 .size = level.size,
                                 .theme = level.theme,
                                 .recipe = level.recipe,
                                 .movement = level.rules.movement},
                                folder);
    });
    writeWorld(json, {.levels = preset.levels, .world = preset.world});
    return json;
}

Preset readPreset(const JsonNode& root, const QFileInfo& file)
{
    if (!root.value()["presetVersion"].isDouble())
        root.fail(Tr::tr("this is not a Mapwright preset: it has no presetVersion number"));
    if (const int version = root["presetVersion"].integer(1, limits::id);
        version > presetFormatVersion) {
        root.fail(
            Tr::tr(
                "it has format version %1, from a newer Mapwright; this one reads up to version %2")
                .arg(version)
                .arg(presetFormatVersion));
    }
    Preset preset = root.value()["levels"].isUndefined() ? readLevelPreset(root, file.dir())
                                                         : readWorldPreset(root, file.dir());
    preset.id = file.completeBaseName();
    const bool isFirstFormat = root.value()["presetVersion"] == 1;
    QJsonObject migrated = root.value().toObject();
    if (isFirstFormat)
        turnKeyColoursIntoItems(migrated);
    preset.own.legend = readLegend(isFirstFormat ? JsonNode(migrated) : root, file.dir());
    readOwnArt(root, preset.own, file.dir());
    for (const JsonNode& node : root["prefabs"].items())
        preset.own.prefabs.append(readPrefab(node, preset.own.legend, file.dir()));
    // A setting with a typing error must not give a level as if it were not there.
    if (const QStringList unknown = root.takeUnreadKeys(); !unknown.isEmpty() && !isFirstFormat)
        throw Error(Tr::tr("%1: a preset has no such key").arg(unknown.first()));
    return preset;
}

} // namespace

bool isPresetFile(const QString& path)
{
    return QFileInfo(path).suffix().compare(presetExtension, Qt::CaseInsensitive) == 0;
}

Preset openPreset(const QString& path)
{
    return aboutFile(path,
                     [&] { return readPreset(JsonNode::parse(readFile(path)), QFileInfo(path)); });
}

void savePreset(const Preset& preset, const QString& path)
{
    const QDir folder = QFileInfo(path).dir();
    QJsonObject root =
        preset.isWorld() ? writeWorldPreset(preset, folder) : writeLevelPreset(preset, folder);
    const Project& own = preset.own;
    root["presetVersion"] = presetFormatVersion;

    if (own.legend != Legend())
        writeLegend(root, own.legend, folder);
    writeOwnArt(root, own, folder);
    putUnless(
        root, "prefabs",
        toJsonArray(own.prefabs,
                    [&](const Prefab& prefab) { return writePrefab(prefab, own.legend, folder); }),
        QJsonArray());
    aboutFile(path, [&] { writeFile(path, QJsonDocument(root).toJson()); });
}

QString userPresetFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           "/mapwright/presets";
}

QList<Preset> installedPresets(QStringList* problems)
{
    QList<Preset> presets;
    for (const QString& folder : {QString(":/presets"), userPresetFolder()}) {
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name)) {
            if (!isPresetFile(file.fileName()))
                continue;
            try {
                const Preset preset = openPreset(file.filePath());
                presets.removeIf([&](const Preset& other) {
                    return other.id.compare(preset.id, Qt::CaseInsensitive) == 0;
                });
                presets.append(folder.startsWith(u':') ? withTranslatedNames(preset) : preset);
            } catch (const Error& error) {
                if (problems)
                    problems->append(error.message());
            }
        }
    }
    return presets;
}

std::optional<Preset> builtInPreset(const QString& id)
{
    const QString path = ":/presets/" + id + u'.' + presetExtension;
    return QFileInfo::exists(path) ? std::optional(openPreset(path)) : std::nullopt;
}

QString readExample(const QString& path, const Parameter& parameter, const Legend& legend)
{
    return aboutFile(path, [&] {
        const Level level = readTextLevel(legend, readFile(path), {});
        return parameter.checked(QString::fromUtf8(writeTextLevel(legend, level)), legend)
            .toString();
    });
}

} // namespace mapwright
