#include "core/formats/ldtk/definition_reader.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/edit/legend_edits.h"
#include "core/formats/ldtk/ldtk_json.h"
#include "core/formats/ldtk/role_tags.h"
#include "core/formats/ldtk/sprite_fields.h"
#include "core/formats/world_marks.h"
#include "core/render/image_reader.h"
#include "core/themes/sheet_block.h"
#include "core/themes/theme_edits.h"

namespace mapwright::ldtk {

namespace {

/// An instance of a field is told from the others by the uid alone.
void requireDistinctUids(const JsonNode& fields)
{
    QSet<int> uids;
    for (const JsonNode& field : fields.items()) {
        const int uid = field["uid"].integer(0, limits::id);
        if (uids.contains(uid))
            field["uid"].fail(Tr::tr("this is used twice"));
        uids.insert(uid);
    }
}

const JsonNode& definitionWith(const QList<JsonNode>& definitions, const JsonNode& uid)
{
    const auto found = std::ranges::find(definitions, uid.value(),
                                         [](const JsonNode& each) { return each.value()["uid"]; });
    if (found == definitions.end())
        uid.fail(Tr::tr("the project has no definition with this uid"));
    return *found;
}

} // namespace

DefinitionReader::DefinitionReader(Project& project, const JsonNode& root, const QDir& folder,
                                   Purpose purpose, QSet<int> paddedSheets)
    : m_project(project), m_root(root), m_folder(folder), m_purpose(purpose),
      m_layers(root["defs"]["layers"].items()), m_entities(root["defs"]["entities"].items()),
      m_paddedSheets(std::move(paddedSheets)),
      m_fields{objectsIn(root["defs"]["enums"].value()) +
                   objectsIn(root["defs"]["externalEnums"].value()),
               folder}
{
    if (m_layers.size() > limits::mapLayers)
        root["defs"]["layers"].fail(
            Tr::tr("there are more layers than the limit of %1").arg(limits::mapLayers));
    std::ranges::reverse(m_layers);
}

const JsonNode& DefinitionReader::layer(const JsonNode& uid) const
{
    return definitionWith(m_layers, uid);
}

const JsonNode& DefinitionReader::entity(const JsonNode& uid) const
{
    return definitionWith(m_entities, uid);
}

const Sheet& DefinitionReader::sheet(const JsonNode& uid)
{
    const int number = uid.integer(0, limits::id);
    if (const auto known = m_sheets.find(number); known != m_sheets.end())
        return known->second;
    const QList<JsonNode> definitions = m_root["defs"]["tilesets"].items();
    const JsonNode& definition = definitionWith(definitions, uid);
    Sheet read = Sheet::read(definition, m_folder, m_paddedSheets.contains(number));
    if (read.tileset.image.isEmpty())
        definition.warn(Tr::tr("\"%1\" has no image file, so its tiles cannot be shown")
                            .arg(read.tileset.name));
    else if (!readImageSize(read.tileset.image).isValid())
        definition["relPath"].warn(QDir::toNativeSeparators(read.tileset.image) + ": " +
                                   imageFailure(read.tileset.image));
    QList<int> taken;
    for (const auto& [other, known] : m_sheets)
        taken.append(known.tileset.id);
    read.tileset.id = m_project.findOrAddTileset(read.tileset, taken);
    return m_sheets[number] = read;
}

TileRef DefinitionReader::tileOf(const Sheet& sheet, const JsonNode& id)
{
    const int number = id.integer(0, limits::id);
    const TileRef tile = sheet.tileOf(number);
    if (tile.isNull() && number / sheet.columns < sheet.rows && !m_paddedSheets.contains(sheet.uid))
        requireLdtkNumbering(sheet);
    else if (tile.isNull())
        id.warn(Tr::tr("\"%1\" has no tile %2, so it is left out")
                    .arg(sheet.tileset.name, QString::number(number)));
    return tile;
}

void DefinitionReader::requireLdtkNumbering(const Sheet& sheet)
{
    const bool isPartial =
        sheet.tileset.columns() < sheet.columns || sheet.tileset.rows() < sheet.rows;
    if (isPartial && !m_paddedSheets.contains(sheet.uid))
        m_sheetsToPad.insert(sheet.uid);
}

void DefinitionReader::countPlacedTile(const JsonNode& instance)
{
    constexpr int maxPlacedTiles = 1'000'000;
    if (++m_placedTiles > maxPlacedTiles)
        instance.fail(
            Tr::tr("rules place more tiles in layers with another grid than the limit of %1")
                .arg(maxPlacedTiles));
}

const RuleLayer* DefinitionReader::rulesOf(int layerUid) const
{
    const auto found = m_ruleLayers.constFind(layerUid);
    return found == m_ruleLayers.cend() ? nullptr : &*found;
}

int DefinitionReader::sourceOf(const JsonNode& layer)
{
    return layer[layer["type"].text() == u"IntGrid" ? "uid" : "autoSourceLayerDefUid"].integerOr(
        -1, 0, limits::id);
}

void DefinitionReader::readIntGrids(const QMap<QString, QString>& mapping)
{
    m_mainUid = mainIntGridOf(m_layers, mapping.values());
    QList<JsonNode> layers = m_layers;
    std::ranges::stable_partition(layers, [this](const JsonNode& each) {
        return m_mainUid < 0 ? each["type"].text() == u"Tiles" : each["uid"].value() == m_mainUid;
    });
    m_gridSize = (layers.isEmpty() ? m_root["defaultGridSize"] : layers.first()["gridSize"])
                     .integer(1, limits::tileSide);
    IntGridReader reader(m_project.legend, mapping, m_purpose);
    for (const JsonNode& each : std::as_const(layers)) {
        // An export gives every level each layer, even one that no level has now.
        each["type"].oneOf<int>({"IntGrid", "Entities", "Tiles", "AutoLayer"});
        each["identifier"].text();
        each["gridSize"].integer(1, limits::tileSide);
        if (const int uid = each["uid"].integer(0, limits::id); each["type"].text() == u"IntGrid")
            m_meanings[uid] = reader.read(each, uid == m_mainUid, ruleCountFor(m_layers, uid) > 0);
    }
    reader.requireMappingUsed();
    if (reader.isUnsure() && mapping.isEmpty())
        m_root["defs"]["layers"].warn(
            Tr::tr("LDtk does not say what blocks. These values are assumed "
                   "to block, which the legend can change: %1")
                .arg(reader.guessedBlocking().join(", ")));
}

void DefinitionReader::readRuleLayer(const JsonNode& layer, Theme& theme)
{
    const JsonNode tileset = layer["tilesetDefUid"];
    if (!tileset.exists() || !m_meanings.contains(sourceOf(layer)) ||
        layer["type"].text() == u"Tiles")
        return;
    RuleCodec codec{layer.value().toObject(), m_meanings[sourceOf(layer)], sheet(tileset)};
    codec.onMissingTile = [&](const JsonNode& id) { tileOf(codec.sheet, id); };
    const int side = layer["gridSize"].integer(1, limits::tileSide);
    constexpr int reach = PatternRule::maxOffset - limits::tileSide;
    RuleLayer rules{.layer = firstFreeName(layer["identifier"].word(), " ",
                                           [&](const QString& name) {
                                               return name == u"terrain" ||
                                                      theme.layers.contains(name);
                                           }),
                    .cellSize = {side, side},
                    .offset = QPoint(layer["pxOffsetX"].integerOr(0, -reach, reach),
                                     layer["pxOffsetY"].integerOr(0, -reach, reach)) +
                              codec.sheet.shiftOn(side),
                    .opacity = layer["displayOpacity"].numberOr(1, 0, 1)};
    const QList<QJsonObject> levelFields = objectsIn(m_root["defs"]["levelFields"].value());
    if (const QJsonObject* biome = findWith(levelFields, "uid", layer["biomeFieldUid"].value()))
        rules.biomeField = biome->value("identifier").toString();
    for (const JsonNode& group : layer["autoRuleGroups"].items())
        rules.groups.append(codec.readGroup(group));
    m_ruleLayers[layer["uid"].integer(0, limits::id)] = rules;

    if (side != m_gridSize) {
        if (m_purpose == Purpose::Theme)
            layer.warn(Tr::tr("\"%1\" has another grid than the walls, so its rules are left out")
                           .arg(rules.layer));
        return;
    }
    if (theme.layers.size() + 1 == Theme::maxLayers)
        layer.fail(
            Tr::tr("a project can have at most %1 layers with rules").arg(Theme::maxLayers - 1));
    theme.layers.append(rules.layer);
    theme.ruleLayers.append(rules);
}

/// Returns the terrains that need no colour. LDtk shows none for empty cells or in a layer that has
/// rules.
QStringList DefinitionReader::terrainsDrawnByRules(const Theme& theme) const
{
    QStringList keys{m_meanings.value(m_mainUid).emptyTerrain};
    for (const auto& [uid, meaning] : m_meanings.asKeyValueRange())
        keys += m_ruleLayers.value(uid).groups.isEmpty()
                    ? QStringList()
                    : findBy(meaning.groups, &TerrainGroup::name,
                             meaning.subjects[anyValueCode].sliced(1))
                          ->terrains;
    forEachRule(theme.ruleLayers, [&](const RuleLayer&, const RuleGroup&, const PatternRule& rule) {
        for (const RuleCondition& condition : rule.conditions) {
            const TerrainGroup* group =
                findBy(theme.terrainGroups, &TerrainGroup::name, condition.terrain.mid(1));
            if (condition.at.isNull() && !condition.isNegated)
                keys += group ? group->terrains : QStringList{condition.terrain};
        }
    });
    keys.removeIf([this](const QString& key) { return !m_project.legend.terrain(key); });
    keys.removeDuplicates();
    return keys;
}

QString DefinitionReader::readTheme(const QString& name, const QMap<QString, QString>& mapping,
                                    const QString& spritesFrom)
{
    readIntGrids(mapping);
    QString id = addTheme(m_project, name);
    Theme theme = *m_project.theme(id);
    theme.layers.clear();
    for (const IntGridMeaning& meaning : std::as_const(m_meanings))
        theme.terrainGroups += meaning.groups;
    for (const JsonNode& each : std::as_const(m_layers))
        readRuleLayer(each, theme);
    QSet<int> ids;
    qsizetype count = 0;
    for (const RuleLayer& rules : std::as_const(theme.ruleLayers)) {
        for (const RuleGroup& group : rules.groups) {
            ids.insert(group.id);
            for (const PatternRule& rule : group.rules)
                ids.insert(rule.id);
            count += 1 + group.rules.size();
        }
    }
    if (count > Theme::maxRules)
        m_root["defs"]["layers"].fail(
            Tr::tr("a theme has at most %1 rules and groups").arg(Theme::maxRules));
    if (count != ids.size())
        m_root["defs"]["layers"].fail(Tr::tr("two rules have the same uid"));

    theme.layers.append("terrain");
    if (const QStringList keys = terrainsDrawnByRules(theme); !keys.isEmpty())
        theme.looks.append({.layer = theme.layers.last(), .on = {keys}});
    if (const Theme* sprites = m_project.theme(spritesFrom))
        theme.entities = sprites->entities;
    themeToEdit(m_project, id) = theme;
    return id;
}

TileRef DefinitionReader::iconOf(const JsonNode& rect)
{
    if (!rect.exists())
        return {};
    // LDtk leaves the rectangle in place when its tileset is deleted.
    const QList<QJsonObject> tilesets = objectsIn(m_root["defs"]["tilesets"].value());
    const QJsonObject* definition = findWith(tilesets, "uid", rect["tilesetUid"].value());
    if (!definition || !definition->value("relPath").isString())
        return {};
    const Tileset tileset = sheet(rect["tilesetUid"]).tileset;
    constexpr int side = limits::imageSide;
    const QRect pixels(rect["x"].integer(0, side), rect["y"].integer(0, side),
                       rect["w"].integer(1, side), rect["h"].integer(1, side));
    return QRect({}, tileset.imageSize).contains(pixels)
               ? spriteFromPixels(m_project, tileset.id, pixels)
               : TileRef();
}

EntityType DefinitionReader::readEntityType(const JsonNode& definition)
{
    const QString key = definition["identifier"].word();
    const QStringList tags = definition["tags"].texts();
    const auto cells = [&](const char* side) {
        return std::min<double>(double(definition[side].integer(1, limits::imageSide)) / m_gridSize,
                                limits::levelSide);
    };
    EntityType type{.key = key,
                    .name = key,
                    .colour = QColor(definition["color"].colour().rgb()),

                    .icon = iconOf(definition["tileRect"]),
                    .size = {cells("width"), cells("height")}};
    for (const JsonNode& field : definition["fieldDefs"].items()) {
        if (!isSpriteField(field.value().toObject()))
            setProperty(type.fields, m_fields.defaultOf(field));
    }
    type.fields.removeIf([](const Property& field) { return field.name == world_marks::link; });
    EntityType* known = findBy(m_project.legend.entityTypes, &EntityType::key, key);
    if (readRole(type, tags) && known && m_purpose == Purpose::NewProject)
        std::tie(known->role, known->direction) = std::tie(type.role, type.direction);
    type.isProp = type.role == EntityType::Role::None && tags.contains("prop");
    type.blocks = type.isProp && tags.contains("blocking");
    // A standard door keeps its lock, unless the project has its own fields for that.
    for (const Property& field :
         known && !ItemRules::in(known->fields).isEmpty() ? known->fields : Properties()) {
        if (!findBy(type.fields, &Property::name, field.name))
            type.fields.append(field);
    }
    if (key == Legend::emptyKey)
        definition["identifier"].fail(Tr::tr("an entity type cannot have this name"));
    return type;
}

void DefinitionReader::addEntityType(EntityType type)
{
    Legend& legend = m_project.legend;
    if (EntityType* known = findBy(legend.entityTypes, &EntityType::key, type.key)) {
        if (m_purpose == Purpose::NewProject)
            std::tie(known->colour, known->icon, known->fields, known->size, known->isProp,
                     known->blocks) =
                std::tie(type.colour, type.icon, type.fields, type.size, type.isProp, type.blocks);
        return;
    }
    mapwright::addEntityType(legend, type.name);
    type.character = legend.entityTypes.takeLast().character;
    // The game's own start and exit replace the standard ones, so that generators place them.
    EntityType* standard =
        type.role != EntityType::Role::Start && type.role != EntityType::Role::Exit
            ? nullptr
            : findBy(legend.entityTypes, &EntityType::role, type.role);
    const auto isDefined = [&](const JsonNode& other) {
        return other["identifier"].text() == standard->key;
    };
    if (standard && m_purpose == Purpose::NewProject &&
        std::ranges::none_of(m_entities, isDefined)) {
        type.character = standard->character;
        *standard = type;
    } else {
        legend.entityTypes.append(type);
    }
}

void DefinitionReader::readEntityTypes()
{
    constexpr int maxTypes = 4096;
    if (m_entities.size() > maxTypes)
        m_root["defs"]["entities"].fail(
            Tr::tr("there are more entity types than the limit of %1").arg(maxTypes));
    for (const JsonNode& definition : m_root["defs"]["tilesets"].items()) {
        if (definition["relPath"].exists())
            sheet(definition["uid"]);
    }
    requireDistinctUids(m_root["defs"]["levelFields"]);
    for (const JsonNode& definition : std::as_const(m_entities)) {
        requireDistinctUids(definition["fieldDefs"]);
        if (definition["identifier"].text() != world_marks::linkEnd &&
            !definition["tags"].texts().contains(areaTag))
            addEntityType(readEntityType(definition));
    }
    for (const JsonNode& field : m_root["defs"]["levelFields"].items()) {
        if (const Property read = m_fields.defaultOf(field);
            !read.name.startsWith(u"mapwright_") &&
            !findBy(m_project.legend.levelFields, &Property::name, read.name))
            m_project.legend.levelFields.append(read);
    }
}

QJsonObject DefinitionReader::notedDefinitions() const
{
    QJsonObject definitions = m_root["defs"].value().toObject();
    QList<QJsonObject> tilesets = objectsIn(definitions.value("tilesets"));
    for (QJsonObject& tileset : tilesets) {
        if (const auto read = m_sheets.find(uidOf(tileset)); read != m_sheets.end())
            tileset[noteKey] = QJsonObject{{"tileset", read->second.tileset.id}};
    }
    QList<QJsonObject> layers = objectsIn(definitions.value("layers"));
    for (QJsonObject& each : layers) {
        const int uid = uidOf(each);
        QJsonObject note = m_meanings.contains(uid) ? m_meanings[uid].toNote() : QJsonObject();
        note["main"] = uid == m_mainUid;
        if (const RuleLayer* rules = rulesOf(uid); rules && rules->cellSize.width() == m_gridSize)
            note["rules"] = rules->layer;
        each[noteKey] = note;
    }
    definitions["tilesets"] = arrayOf(tilesets);
    definitions["layers"] = arrayOf(layers);
    return definitions;
}

} // namespace mapwright::ldtk
