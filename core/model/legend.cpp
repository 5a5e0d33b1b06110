#include "core/model/legend.h"

#include "core/base/lookup.h"

#include <QCoreApplication>

namespace mapwright {

namespace {

const Legend& standardLegend()
{
    static const Legend legend = Legend::standard();
    return legend;
}

Properties fieldsWithRules(const ItemRules& rules)
{
    Properties fields;
    rules.writeInto(fields);
    return fields;
}

} // namespace

Legend Legend::standard()
{
    using Role = Terrain::Role;
    constexpr TerrainId floor = 2;
    constexpr TerrainId water = 3;
    constexpr TerrainId grass = 4;
    Legend legend;
    legend.terrains = {
        {1, "wall", QT_TRANSLATE_NOOP("BuiltIn", "Wall"), 0x4a4560, U'#', false, 0, {}, Role::Wall},
        {floor,
         "floor",
         QT_TRANSLATE_NOOP("BuiltIn", "Floor"),
         0xcbb894,
         U'.',
         true,
         0,
         {},
         Role::Floor},
        {water,
         "water",
         QT_TRANSLATE_NOOP("BuiltIn", "Water"),
         0x3f7fc4,
         U'~',
         false,
         0,
         {},
         Role::Water},
        {grass,
         "grass",
         QT_TRANSLATE_NOOP("BuiltIn", "Grass"),
         0x7fb757,
         U',',
         true,
         0,
         {},
         Role::Land},
        {5,
         "door",
         QT_TRANSLATE_NOOP("BuiltIn", "Door"),
         0xb8632e,
         U'+',
         true,
         floor,
         {},
         Role::Door},
        {6, "road", QT_TRANSLATE_NOOP("BuiltIn", "Road"), 0xe0c070, U':', true, grass},
        {7, "bridge", QT_TRANSLATE_NOOP("BuiltIn", "Bridge"), 0x96683f, U'=', true, water},
        {8, "trees", QT_TRANSLATE_NOOP("BuiltIn", "Trees"), 0x2f7447, U'T', true, grass},
        {9, "hills", QT_TRANSLATE_NOOP("BuiltIn", "Hills"), 0xa9ad5c, U'n', true, grass},
        {10, "mountains", QT_TRANSLATE_NOOP("BuiltIn", "Mountains"), 0x85808f, U'^', false, grass},
    };

    const auto sideView = [](TerrainId id, const char* key, const char* name, QRgb colour,
                             char32_t character, SideKind kind) {
        return Terrain{.id = id,
                       .key = key,
                       .name = name,
                       .colour = colour,
                       .character = character,
                       .walkable = kind != SideKind::Deadly,
                       .ground = floor,
                       .side = kind};
    };
    legend.terrains += {
        sideView(11, "platform", QT_TRANSLATE_NOOP("BuiltIn", "Platform"), 0xa8743c, U'-',
                 SideKind::Platform),
        sideView(12, "ladder", QT_TRANSLATE_NOOP("BuiltIn", "Ladder"), 0xe0a850, U'H',
                 SideKind::Ladder),
        sideView(13, "spikes", QT_TRANSLATE_NOOP("BuiltIn", "Spikes"), 0xd84858, U'x',
                 SideKind::Deadly),
    };

    using enum EntityType::Role;
    const QColor red = 0xe04848;
    const QColor green = 0x48c060;
    const QColor blue = 0x4890f0;
    const QColor yellow = 0xf0d040;
    legend.entityTypes = {
        {"start", QT_TRANSLATE_NOOP("BuiltIn", "Start"), 0xffffff, U'@', Start},
        {"exit", QT_TRANSLATE_NOOP("BuiltIn", "Exit"), 0x40e0d0, U'>', Exit},
        {"castle", QT_TRANSLATE_NOOP("BuiltIn", "Castle"), 0xd8d0f0, U'C'},
        {"town", QT_TRANSLATE_NOOP("BuiltIn", "Town"), 0xf09050, U'o'},
        {"monster", QT_TRANSLATE_NOOP("BuiltIn", "Monster"), 0xc050d0, U'M'},
        {"treasure", QT_TRANSLATE_NOOP("BuiltIn", "Treasure"), 0xffc020, U'$'},
        {"key_red", QT_TRANSLATE_NOOP("BuiltIn", "Red key"), red, U'r', Key},
        {"key_green", QT_TRANSLATE_NOOP("BuiltIn", "Green key"), green, U'g', Key},
        {"key_blue", QT_TRANSLATE_NOOP("BuiltIn", "Blue key"), blue, U'b', Key},
        {"key_yellow", QT_TRANSLATE_NOOP("BuiltIn", "Yellow key"), yellow, U'y', Key},
        {"door_red",
         QT_TRANSLATE_NOOP("BuiltIn", "Red door"),
         red,
         U'R',
         LockedDoor,
         {},
         fieldsWithRules({.needs = {"key_red"}})},
        {"door_green",
         QT_TRANSLATE_NOOP("BuiltIn", "Green door"),
         green,
         U'G',
         LockedDoor,
         {},
         fieldsWithRules({.needs = {"key_green"}})},
        {"door_blue",
         QT_TRANSLATE_NOOP("BuiltIn", "Blue door"),
         blue,
         U'B',
         LockedDoor,
         {},
         fieldsWithRules({.needs = {"key_blue"}})},
        {"door_yellow",
         QT_TRANSLATE_NOOP("BuiltIn", "Yellow door"),
         yellow,
         U'Y',
         LockedDoor,
         {},
         fieldsWithRules({.needs = {"key_yellow"}})},
    };

    const auto oneWay = [](const char* key, const char* name, char32_t arrow, int direction) {
        return EntityType{key, name, 0xf29638, arrow, OneWay, {}, {}, direction};
    };
    const auto teleporter = [](const char* key, const char* name, QRgb colour, char32_t digit) {
        const Property link{EntityType::linkField.toString(), Property::Type::String, QString()};
        return EntityType{key, name, colour, digit, Teleporter, {}, {link}};
    };
    legend.entityTypes += {
        oneWay("one_way_north", QT_TRANSLATE_NOOP("BuiltIn", "One way ↑"), U'↑', 0),
        oneWay("one_way_east", QT_TRANSLATE_NOOP("BuiltIn", "One way →"), U'→', 1),
        oneWay("one_way_south", QT_TRANSLATE_NOOP("BuiltIn", "One way ↓"), U'↓', 2),
        oneWay("one_way_west", QT_TRANSLATE_NOOP("BuiltIn", "One way ←"), U'←', 3),
        teleporter("teleporter_1", QT_TRANSLATE_NOOP("BuiltIn", "Teleporter 1"), 0xc878d2, U'1'),
        teleporter("teleporter_2", QT_TRANSLATE_NOOP("BuiltIn", "Teleporter 2"), 0x84d3e2, U'2'),
        teleporter("teleporter_3", QT_TRANSLATE_NOOP("BuiltIn", "Teleporter 3"), 0xa3d465, U'3'),
        teleporter("teleporter_4", QT_TRANSLATE_NOOP("BuiltIn", "Teleporter 4"), 0xea5c4b, U'4'),
    };

    const auto prop = [](const char* key, const char* name, QRgb colour, char32_t character,
                         QSize size, bool blocks = true) {
        return EntityType{.key = key,
                          .name = name,
                          .colour = colour,
                          .character = character,
                          .isProp = true,
                          .blocks = blocks,
                          .size = size};
    };
    legend.entityTypes += {
        prop("torch", QT_TRANSLATE_NOOP("BuiltIn", "Torch"), 0xffa030, U'¡', {1, 1}, false),
        prop("barrel", QT_TRANSLATE_NOOP("BuiltIn", "Barrel"), 0x96683f, U'Θ', {1, 1}),
        prop("crate", QT_TRANSLATE_NOOP("BuiltIn", "Crate"), 0xb8894e, U'□', {1, 1}),
        prop("table", QT_TRANSLATE_NOOP("BuiltIn", "Table"), 0xa8743c, U'π', {2, 1}),
        prop("shelf", QT_TRANSLATE_NOOP("BuiltIn", "Shelf"), 0x7a5230, U'≡', {2, 1}),
        prop("tomb", QT_TRANSLATE_NOOP("BuiltIn", "Tomb"), 0x9a98a8, U'†', {2, 1}),
        prop("statue", QT_TRANSLATE_NOOP("BuiltIn", "Statue"), 0xc0c0cc, U'Ω', {1, 1}),
        prop("brazier", QT_TRANSLATE_NOOP("BuiltIn", "Brazier"), 0xe06a28, U'Ψ', {1, 1}),
        prop("boulder", QT_TRANSLATE_NOOP("BuiltIn", "Boulder"), 0x77738a, U'●', {2, 2}),
        prop("crystal", QT_TRANSLATE_NOOP("BuiltIn", "Crystal"), 0x70d8e8, U'◊', {1, 1}),
        prop("oak", QT_TRANSLATE_NOOP("BuiltIn", "Oak"), 0x2f7447, U'♣', {2, 2}),
        prop("house", QT_TRANSLATE_NOOP("BuiltIn", "House"), 0xc8553d, U'⌂', {2, 2}),
    };
    const QString lever = ItemRules::leverItem;
    const QColor iron = 0xb8c0cc;
    legend.entityTypes += {
        {"small_key", QT_TRANSLATE_NOOP("BuiltIn", "Small key"), iron, U'k', Key},
        {"small_door",
         QT_TRANSLATE_NOOP("BuiltIn", "Small door"),
         iron,
         U'K',
         LockedDoor,
         {},
         fieldsWithRules({.usesUp = {"small_key"}})},
        {"lever",
         QT_TRANSLATE_NOOP("BuiltIn", "Lever"),
         0xf0a848,
         U's',
         Lever,
         {},
         fieldsWithRules({.toggles = {lever}})},
        {"gate",
         QT_TRANSLATE_NOOP("BuiltIn", "Closed gate"),
         0xf0a848,
         U'S',
         LockedDoor,
         {},
         fieldsWithRules({.needs = {lever}})},
        {"open_gate",
         QT_TRANSLATE_NOOP("BuiltIn", "Open gate"),
         0x68b8f0,
         U'Z',
         LockedDoor,
         {},
         fieldsWithRules({.needs = {ItemRules::negation + lever}})},
        {"item", QT_TRANSLATE_NOOP("BuiltIn", "Item"), 0xf078c8, U'✦', Key},
        {"barrier",
         QT_TRANSLATE_NOOP("BuiltIn", "Barrier"),
         0xf078c8,
         U'▒',
         LockedDoor,
         {},
         fieldsWithRules({.needs = {"item"}})},
        {"stairs", QT_TRANSLATE_NOOP("BuiltIn", "Stairs"), 0xa898f0, U'≣', Stairs},
    };
    return legend;
}

ItemRules EntityType::itemRules(const Properties& own) const
{
    ItemRules rules = ItemRules::in(own.isEmpty() ? fields : fields + own);
    if (role == Role::Key && rules.gives.isEmpty())
        rules.gives = {key};
    return rules;
}

const EntityType* Legend::keyGiving(const QString& item) const
{
    const auto found = std::ranges::find_if(entityTypes, [&](const EntityType& type) {
        return type.role == EntityType::Role::Key && type.itemRules().gives.contains(item);
    });
    return found == entityTypes.end() ? nullptr : &*found;
}

QString Legend::itemName(const QString& item) const
{
    const EntityType* type = keyGiving(item);
    return type && type->itemRules().gives.size() == 1 ? displayName(type->name) : item;
}

const Terrain* Legend::terrain(TerrainId id) const
{
    return findBy(terrains, &Terrain::id, id);
}

const Terrain* Legend::terrain(QStringView key) const
{
    return findBy(terrains, &Terrain::key, key);
}

const Terrain* Legend::terrainFor(char32_t character) const
{
    return findBy(terrains, &Terrain::character, character);
}

const EntityType* Legend::entityType(QStringView key) const
{
    return findBy(entityTypes, &EntityType::key, key);
}

const EntityType* Legend::entityTypeFor(char32_t character) const
{
    return findBy(entityTypes, &EntityType::character, character);
}

const Terrain* Legend::terrainWith(Terrain::Role role) const
{
    return findBy(terrains, &Terrain::role, role);
}

const Terrain* Legend::terrainWith(SideKind kind) const
{
    const auto found = std::ranges::find(terrains, kind, &Terrain::sideKind);
    return found == terrains.end() ? nullptr : &*found;
}

const EntityType* Legend::entityTypeWith(EntityType::Role role) const
{
    return findBy(entityTypes, &EntityType::role, role);
}

const Terrain* Legend::standardTerrain(QStringView key) const
{
    if (const Terrain* same = terrain(key))
        return same;
    const Terrain* known = standardLegend().terrain(key);
    if (known && known->side)
        return terrainWith(*known->side);
    return known && known->role != Terrain::Role::None ? terrainWith(known->role) : nullptr;
}

const EntityType* Legend::standardEntityType(QStringView key) const
{
    if (const EntityType* same = entityType(key))
        return same;
    const EntityType* known = standardLegend().entityType(key);
    if (!known)
        return nullptr;
    const bool isEndpoint =
        known->role == EntityType::Role::Start || known->role == EntityType::Role::Exit;
    return isEndpoint ? entityTypeWith(known->role) : entityTypeFor(known->character);
}

Terrain::Role Legend::freeRoleFor(QStringView key) const
{
    const Terrain* known = standardLegend().terrain(key);
    return known && !terrainWith(known->role) ? known->role : Terrain::Role::None;
}

EntityType::Role Legend::roleOf(QStringView type) const
{
    const EntityType* found = entityType(type);
    return found ? found->role : EntityType::Role::None;
}

bool Legend::isUnique(QStringView type) const
{
    const EntityType* found = entityType(type);
    return found && found->isUnique();
}

QSet<QString> Legend::propKeys(bool onlyBlocking) const
{
    QSet<QString> keys;
    for (const EntityType& type : entityTypes) {
        if (type.isProp && (type.blocks || !onlyBlocking))
            keys.insert(type.key);
    }
    return keys;
}

MapObject Legend::withTypeSize(MapObject object) const
{
    if (const EntityType* type =
            object.isEntity() && object.size == QSizeF(1, 1) ? entityType(object.type) : nullptr)
        object.size = type->size;
    return object;
}

void Legend::retype(MapObject& object, const QString& key) const
{
    const EntityType* before = entityType(object.type);
    const EntityType* after = entityType(key);
    if (object.isEntity() && before && after && object.size == before->size)
        object.size = after->size;
    object.type = key;
}

const PropertyType* Legend::propertyType(QStringView name) const
{
    return findBy(propertyTypes, &PropertyType::name, name);
}

Properties Legend::propertiesOf(const MapObject& object) const
{
    const EntityType* type = object.isEntity() ? entityType(object.type) : nullptr;
    return type ? withOverrides(type->fields, object.properties) : object.properties;
}

bool Legend::isFree(char32_t character) const
{
    return QChar::isPrint(character) && !QChar::isSpace(character) && !QChar::isMark(character) &&
           character != untouchedCharacter && !terrainFor(character) && !entityTypeFor(character);
}

bool Legend::isWalkable(Cell cell) const
{
    const Terrain* top = terrain(cell.top());
    return top && top->walkable;
}

std::array<bool, 256> Legend::walkableTable() const
{
    std::array<bool, 256> table{};
    for (const Terrain& terrain : terrains)
        table[terrain.id] = terrain.walkable;
    return table;
}

Cell Legend::placed(TerrainId id, Cell under) const
{
    const Terrain* added = terrain(id);
    if (!added || !added->isFeature())
        return {id, 0};
    // If either ground is not walkable, use the feature's own ground: a bridge cannot cross a wall.
    const bool keepsGround = isWalkable({added->ground}) && isWalkable({under.ground});
    return {keepsGround ? under.ground : added->ground, id};
}

QString displayName(const QString& name)
{
    return QCoreApplication::translate("BuiltIn", name.toUtf8().constData());
}

} // namespace mapwright
