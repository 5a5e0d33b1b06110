#include "core/generate/stand_ins.h"

#include "core/generate/toolkit/surroundings.h"
#include "core/model/shown_objects.h"
#include <QHash>
#include <ranges>

namespace mapwright {

namespace {

/// Returns the items that the level's doors and terrain need, and that may come from other levels.
/// The designer's own doors count only if another level is known to give the item.
QStringList itemsFromElsewhere(const Legend& legend, const Level& level,
                               const Surroundings& surroundings)
{
    QStringList given;
    QStringList wanted;
    for (const MapObject* entity : entitiesOf(legend, level)) {
        const EntityType* type = legend.entityType(entity->type);
        const ItemRules rules = type ? type->itemRules(entity->properties) : ItemRules();
        given += rules.gives + rules.toggles;
        for (const QString& item : rules.needs + rules.usesUp) {
            if (entity->id == 0 || surroundings.givenElsewhere.contains(item))
                wanted.append(item);
        }
    }
    for (const Terrain& terrain : legend.terrains)
        wanted += ItemRules::in(terrain.fields).needs;
    wanted.removeIf([&](const QString& item) {
        return item.startsWith(ItemRules::negation) || item.startsWith(ItemRules::leverItem) ||
               (given.contains(item) && !surroundings.givenElsewhere.contains(item));
    });
    return wanted;
}

} // namespace

Level withStandIns(const Legend& legend, Level level)
{
    using enum EntityType::Role;
    const auto* layer = std::as_const(level).content<ObjectLayer>(level.baseLayers.entities);
    const Surroundings surroundings = layer ? Surroundings::in(layer->paint) : Surroundings();
    if (!surroundings.isInWorld)
        return level;

    QHash<int, QPoint> firstOfRole;
    const QList<const MapObject*> entities = entitiesOf(legend, level);
    for (const MapObject* entity : entities | std::views::reverse)
        firstOfRole.insert(int(legend.roleOf(entity->type)), entity->cell());
    const bool hasStart = firstOfRole.contains(int(Start));
    if (!hasStart || !(firstOfRole.contains(int(Exit)) || level.generation.recipePlacesExit))
        level.rules.goal = Goal::Connected;
    const int entryRole = int(hasStart ? Start : Stairs);
    if (!firstOfRole.contains(entryRole))
        return level;

    const QStringList items = itemsFromElsewhere(legend, level, surroundings);
    const auto add = [&](EntityType::Role role, const ItemRules& rules) {
        const EntityType* type = legend.entityTypeWith(role);
        if (!type)
            return;
        MapObject entity = MapObject::entity(type->key, firstOfRole.value(entryRole));
        rules.writeInto(entity.properties);
        entity.id = level.takeObjectId(entity);
        level.baseEntities().paint.append(entity);
    };
    if (!hasStart)
        add(Start, {});
    if (!items.isEmpty())
        add(Key, {.gives = items});
    return level;
}

} // namespace mapwright
