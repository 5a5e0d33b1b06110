#include "core/formats/project/legend_json.h"

#include "core/base/lookup.h"
#include "core/formats/godot_project.h"
#include "core/formats/project/json_fields.h"
#include "core/formats/value_names.h"

namespace mapwright {

namespace {

/// Returns the record of a terrain or an entity type: the common fields, followed by `others`.
template <typename Entry, typename... Others>
auto entryRecord(const Others&... others)
{
    using namespace fields;
    // A string that is not exactly one character is read as 0, which requireNewEntry() rejects.
    const Codec character{characterText, [](const JsonNode& node) {
                              const QList<uint> characters = node.text().toUcs4();
                              return char32_t(characters.size() == 1 ? characters.first() : 0);
                          }};
    return Record{Field{"key", &Entry::key, word, Required},
                  Field{"name", &Entry::name, word, Required},
                  Field{"colour", &Entry::colour, opaqueColour, Required},
                  Field{"character", &Entry::character, character, Required},
                  Field{"icon", &Entry::icon, tile},
                  Field{"fields", &Entry::fields, properties},
                  others...};
}

const auto& terrainRecord()
{
    using namespace fields;
    static const auto record = entryRecord<Terrain>(
        Field{"id", &Terrain::id, whole(1, lastTerrainId), Required},
        Field{"walkable", &Terrain::walkable, flag, Written},
        Field{"ground", &Terrain::ground, whole(1, lastTerrainId)},
        Field{"role", &Terrain::role, choice<Terrain::Role>(terrainRoleNames)},
        Field{"side", &Terrain::side, optional(choice<SideKind>(sideKindNames))});
    return record;
}

QSizeF readEntitySize(const JsonNode& node)
{
    const QPointF corner = node.pointF(limits::levelSide);
    if (corner.x() <= 0 || corner.y() <= 0)
        node.fail(Tr::tr("expected %1").arg(Tr::tr("a width and a height above 0")));
    return {corner.x(), corner.y()};
}

const auto& entityTypeRecord()
{
    using namespace fields;
    static const QStringList roles{"none",   "start",      "exit",  "key",   "lockedDoor",
                                   "oneWay", "teleporter", "lever", "stairs"};
    static const auto record = entryRecord<EntityType>(
        Field{"role", &EntityType::role, choice<EntityType::Role>(roles)},
        Field{"direction", &EntityType::direction, choice<int>(directionNames)},
        Field{"prop", &EntityType::isProp, flag}, Field{"blocks", &EntityType::blocks, flag},
        Field{"size", &EntityType::size,
              Codec{[](QSizeF value) { return toJson(value); }, readEntitySize}},
        Field{"scene", &EntityType::scene, text});
    return record;
}

const auto& sharedFieldsRecord()
{
    using namespace fields;
    static const Record type{Field{"name", &PropertyType::name, word, Required},
                             Field{"class", &PropertyType::isClass, flag},
                             Field{"members", &PropertyType::members, properties},
                             Field{"uses", &PropertyType::uses, texts},
                             Field{"values", &PropertyType::values, texts},
                             Field{"storesNumber", &PropertyType::storesNumber, flag},
                             Field{"flags", &PropertyType::isFlags, flag}};
    static const Record record{Field{"levelFields", &Legend::levelFields, properties},
                               Field{"propertyTypes", &Legend::propertyTypes, listOf(type)}};
    return record;
}

template <typename Entry>
void requireNewEntry(const Entry& entry, const JsonNode& node, const Legend& legend,
                     const QList<Entry>& others)
{
    if (findBy(others, &Entry::key, entry.key) || entry.key == Legend::emptyKey)
        node["key"].fail(Tr::tr("this is used twice"));
    if (!legend.isFree(entry.character))
        node["character"].fail(
            Tr::tr("expected %1").arg(Tr::tr("one visible character that nothing else uses")));
}

} // namespace

void writeLegend(QJsonObject& root, const Legend& legend, const QDir& folder)
{
    root["terrains"] = fields::listOf(terrainRecord()).write(legend.terrains, folder);
    root["entityTypes"] = fields::listOf(entityTypeRecord()).write(legend.entityTypes, folder);
    sharedFieldsRecord().writeInto(root, legend, folder);
}

Legend readLegend(const JsonNode& root, const QDir& folder)
{
    Legend legend = sharedFieldsRecord().read(root, folder);
    const QList<JsonNode> terrains = root["terrains"].items();
    for (const JsonNode& node : terrains) {
        const Terrain terrain = terrainRecord().read(node, folder);
        requireNewEntry(terrain, node, legend, legend.terrains);
        if (legend.terrain(terrain.id))
            node["id"].fail(Tr::tr("this is used twice"));
        legend.terrains.append(terrain);
    }
    for (qsizetype index = 0; index < terrains.size(); ++index) {
        const Terrain& terrain = legend.terrains.at(index);
        const Terrain* ground = legend.terrain(terrain.ground);
        if (terrain.isFeature() && (!ground || ground->isFeature()))
            terrains[index]["ground"].fail(Tr::tr("expected %1").arg(Tr::tr("the id of a ground")));
    }
    for (const JsonNode& node : root["entityTypes"].items()) {
        const EntityType type = entityTypeRecord().read(node, folder);
        requireNewEntry(type, node, legend, legend.entityTypes);
        if (type.isProp && type.role != EntityType::Role::None)
            node["role"].fail(Tr::tr("a prop cannot have a role"));
        if (!type.scene.isEmpty() && !type.scene.startsWith(resourceScheme))
            node["scene"].fail(Tr::tr("expected %1").arg(Tr::tr("a path that begins with res://")));
        legend.entityTypes.append(type);
    }
    return legend;
}

} // namespace mapwright
