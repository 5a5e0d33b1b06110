#include "core/model/inherited_properties.h"

namespace mapwright {

Properties membersOfClass(const Legend& legend, const QString& className)
{
    const PropertyType* type = legend.propertyType(className);
    return type ? type->members : Properties();
}

Properties withClassDefaults(const Legend& legend, Properties properties)
{
    const auto complete = [&](const auto& self, Property& property) -> void {
        for (Property& member : property.members)
            self(self, member);
        if (property.type != Property::Type::Class)
            return;
        const Properties members =
            withOverrides(membersOfClass(legend, property.customType),
                          {property.members.begin(), property.members.end()});
        property.members = {members.begin(), members.end()};
    };
    for (Property& property : properties)
        complete(complete, property);
    return properties;
}

Properties propertiesOfTile(const Legend& legend, const TileData& tile)
{
    return withOverrides(membersOfClass(legend, tile.className), tile.properties);
}

Properties inheritedProperties(const Definitions& definitions, const Level& level,
                               const MapObject& object)
{
    const Legend& legend = definitions.legend;
    const Tileset* tileset = definitions.tilesetOf(object.tile);
    const TileData* tile = tileset ? tileset->dataOf(object.tile.index()) : nullptr;
    Properties properties =
        membersOfClass(legend, object.type.isEmpty() && tile ? tile->className : object.type);
    if (tile)
        properties = withOverrides(properties, tile->properties);
    if (const EntityType* type = object.isEntity() ? legend.entityType(object.type) : nullptr)
        properties = withOverrides(properties, type->fields);
    if (const MapObject* base = level.templateOf(object))
        properties = withOverrides(properties, base->properties);
    return properties;
}

} // namespace mapwright
