#include "core/model/entity_keys.h"

namespace mapwright {

QString entityKeyFor(const Conventions& conventions, const QString& name)
{
    QString byPrefix;
    for (const auto& [given, key] : conventions.entities.asKeyValueRange()) {
        if (given.compare(name, Qt::CaseInsensitive) == 0)
            return key;
        // The names are sorted, so the longest prefix comes last.
        if (given.endsWith(u'*') && !name.isEmpty() &&
            name.startsWith(QStringView(given).chopped(1), Qt::CaseInsensitive))
            byPrefix = key;
    }
    return byPrefix;
}

QString classOfObject(const Definitions& definitions, const MapObject& object)
{
    const Tileset* tileset = object.type.isEmpty() ? definitions.tilesetOf(object.tile) : nullptr;
    const TileData* tile = tileset ? tileset->dataOf(object.tile.index()) : nullptr;
    return tile ? tile->className : object.type;
}

QString entityKeyOfObject(const Definitions& definitions, const Conventions& conventions,
                          const MapObject& object)
{
    if (object.isEntity())
        return object.type;
    QString className = classOfObject(definitions, object);
    // A name singles out one object of its class, so it has priority.
    for (const QString& name : {object.name, className}) {
        if (QString key = entityKeyFor(conventions, name); !key.isEmpty())
            return key;
    }
    // A game's own class "crate" must follow the game's rules of what blocks.
    const EntityType* type = definitions.legend.entityType(className);
    return type && type->isProp ? QString() : className;
}

} // namespace mapwright
