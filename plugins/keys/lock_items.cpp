#include "lock_items.h"

#include "core/base/lookup.h"
#include "core/generate/toolkit/level_queries.h"
#include "core/generate/toolkit/surroundings.h"

namespace mapwright::keys {

namespace {

using Role = EntityType::Role;

/// Returns the first type of that role with exactly these rules, or else the standard type
/// `general` with the rules in its fields.
Piece pieceWith(const Legend& legend, Role role, const ItemRules& rules, QStringView general)
{
    for (const EntityType& type : legend.entityTypes) {
        if (type.role == role && type.itemRules() == rules)
            return {&type};
    }
    Piece piece{legend.standardEntityType(general)};
    rules.writeInto(piece.properties);
    return piece;
}

bool isWired(const MapObject& object)
{
    return findBy(object.properties, &Property::type, Property::Type::Object) != nullptr;
}

LockItem& itemCalled(std::vector<LockItem>& items, const QString& name)
{
    const auto found = std::ranges::find(items, name, &LockItem::name);
    return found != items.end() ? *found : items.emplace_back(LockItem{name});
}

void addEntity(std::vector<LockItem>& items, const Generation& generation, const MapObject& entity,
               const EntityType& type)
{
    const ItemRules rules = type.itemRules(entity.properties);
    for (const QString& name : rules.gives)
        itemCalled(items, name).keys.push_back(entity.cell());
    for (const QString& name : rules.toggles)
        itemCalled(items, name).isToggled = true;
    for (const QString& name : rules.usesUp)
        ++itemCalled(items, name).usedUp;
    for (const QString& need : rules.needs + rules.usesUp) {
        LockItem& item = itemCalled(items, itemOfNeed(need));
        item.doors.append(cellsOf(generation, entity));
        item.needed = std::max(item.needed, int(rules.needs.count(item.name)));
        item.isToggled =
            item.isToggled || (item.name.startsWith(ItemRules::leverItem) && isWired(entity));
    }
    for (const QString& name :
         generation.isKept(entity) ? rules.gives + rules.needs + rules.usesUp : QStringList())
        itemCalled(items, itemOfNeed(name)).isKept = true;
}

} // namespace

Piece giverOf(const Legend& legend, const QString& item)
{
    const EntityType* own = legend.keyGiving(item);
    return own ? Piece{own} : pieceWith(legend, Role::Key, {.gives = {item}}, u"item");
}

Piece leverOf(const Legend& legend, const QString& item)
{
    return pieceWith(legend, Role::Lever, {.toggles = {item}}, u"lever");
}

Piece doorNeeding(const Legend& legend, const QString& need)
{
    const bool isGate = itemOfNeed(need).startsWith(ItemRules::leverItem);
    const QStringView gate = need.startsWith(ItemRules::negation) ? u"open_gate" : u"gate";
    return pieceWith(legend, Role::LockedDoor, {.needs = {need}}, isGate ? gate : u"barrier");
}

int LockItem::missingCount() const
{
    return isToggled || isGivenElsewhere ? 0 : std::max(needed, usedUp) - int(keys.size());
}

std::vector<LockItem> lockItemsOf(const Generation& generation)
{
    const Legend& legend = generation.legend();
    std::vector<LockItem> items;
    for (const EntityType& type : legend.entityTypes) {
        const ItemRules rules = type.itemRules();
        if (type.role == Role::LockedDoor && rules.needs.size() == 1 &&
            rules == ItemRules{.needs = rules.needs} && legend.keyGiving(rules.needs.first()))
            itemCalled(items, rules.needs.first()).isPaired = true;
    }
    for (const MapObject& object : generation.objects()) {
        if (const EntityType* type = object.isEntity() ? legend.entityType(object.type) : nullptr)
            addEntity(items, generation, object, *type);
    }
    const Surroundings world = Surroundings::in(generation.objects());
    for (const QString& name : world.givenElsewhere)
        itemCalled(items, name).isGivenElsewhere = true;
    for (LockItem& item : items)
        item.isNeededElsewhere = world.neededElsewhere.contains(item.name);
    return items;
}

} // namespace mapwright::keys
