#include "core/movement/entity_reader.h"

#include "core/model/inherited_properties.h"

namespace mapwright {

EntityReader::EntityReader(const Definitions& definitions, const Level& level)
    : m_definitions(definitions), m_level(level), m_placement(definitions, level)
{
}

std::optional<NavGrid::Entity> EntityReader::entityOf(const PlacedLayer& placed,
                                                      const MapObject& object) const
{
    const QString key = m_placement.entityKeyOf(object);
    const EntityType* type = m_definitions.legend.entityType(key);
    if (type ? type->isProp : !object.isEntity())
        return std::nullopt;
    const Properties own = propertiesOf(object);
    return NavGrid::Entity{.ref = ObjectRef::to(placed.layer->id, object),
                           .cells = m_placement.cellsOfEntity(object, placed.offset),
                           .type = key,
                           .role = type ? type->role : EntityType::Role::None,
                           .items = type ? type->itemRules(own) : ItemRules::in(own)};
}

Properties EntityReader::propertiesOf(const MapObject& object) const
{
    const Properties own =
        object.link->path.isEmpty() ? object.properties : m_level.detached(object).properties;
    const Tileset* tileset = m_definitions.tilesetOf(object.tile);
    const TileData* tile = tileset ? tileset->dataOf(object.tile.index()) : nullptr;
    return tile ? withOverrides(tile->properties, own) : own;
}

} // namespace mapwright
