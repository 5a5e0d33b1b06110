#include "core/edit/item_edits.h"

#include "core/base/error.h"
#include "core/base/lookup.h"
#include "core/base/tr.h"
#include "core/edit/object_edits.h"
#include "core/edit/object_geometry.h"
#include <QRegularExpression>
#include <QSet>
#include <algorithm>

namespace mapwright {

namespace {

QStringList itemsNamedBy(const ItemRules& rules)
{
    QStringList items = rules.gives + rules.usesUp + rules.toggles;
    for (const QString& need : rules.needs)
        items.append(itemOfNeed(need));
    return items;
}

/// Returns the rules that the type at `index` gets with that role.
ItemRules defaultRulesFor(const Legend& legend, int index, EntityType::Role role)
{
    if (role == EntityType::Role::Lever)
        return {.toggles = {ItemRules::leverItem}};
    if (role != EntityType::Role::LockedDoor)
        return {};
    QStringList given;
    QStringList asked;
    for (int other = 0; other < legend.entityTypes.size(); ++other) {
        const ItemRules rules =
            other == index ? ItemRules() : legend.entityTypes[other].itemRules();
        given += rules.gives;
        asked += rules.needs + rules.usesUp;
    }
    for (const Terrain& terrain : legend.terrains)
        asked += ItemRules::in(terrain.fields).needs;
    given.removeIf([&](const QString& item) { return asked.contains(item); });
    if (!given.isEmpty())
        return {.needs = {given.last()}};
    return {.usesUp = {"small_key"}};
}

ItemRules itemRulesOfObject(const Legend& legend, const MapObject& object)
{
    const EntityType* type = legend.entityType(object.type);
    return type ? type->itemRules(object.properties) : ItemRules();
}

bool isReferenceWithinLevel(const Property& property, int id)
{
    return id != 0 && property.type == Property::Type::Object && property.level == 0 &&
           property.value.toInt() == id;
}

bool hasReferenceTo(const MapObject& object, int id)
{
    bool found = false;
    forEachProperty(object.properties, [&](const Property& property) {
        found = found || isReferenceWithinLevel(property, id);
    });
    return found;
}

/// Removes the wire properties that refer to `id`, and clears any other reference to it.
void dropReferencesTo(MapObject& object, int id)
{
    object.properties.removeIf([&](const Property& property) {
        return isWireProperty(property) && isReferenceWithinLevel(property, id);
    });
    forEachProperty(object.properties, [&](Property& property) {
        if (isReferenceWithinLevel(property, id))
            property.value = 0;
    });
}

} // namespace

QStringList knownItems(const Project& project)
{
    QSet<QString> known;
    const auto add = [&](const ItemRules& rules) {
        for (const QString& item : itemsNamedBy(rules))
            known.insert(item);
    };
    const auto addObjects = [&](const QList<MapObject>& objects) {
        for (const MapObject& object : objects) {
            if (!object.properties.isEmpty())
                add(ItemRules::in(object.properties));
        }
    };
    for (const EntityType& type : project.legend.entityTypes)
        add(type.itemRules());
    for (const Terrain& terrain : project.legend.terrains)
        add(ItemRules::in(terrain.fields));
    for (const Prefab& prefab : project.prefabs)
        addObjects(prefab.entities);
    for (const Level& level : project.levels) {
        forEachLayer(level.layers, [&](const Layer& layer) {
            if (const auto* objects = layer.as<ObjectLayer>()) {
                addObjects(objects->base.list());
                addObjects(objects->paint);
            }
        });
    }
    QStringList items = known.values();
    items.sort(Qt::CaseInsensitive);
    return items;
}

void setEntityRole(Legend& legend, int index, EntityType::Role role)
{
    EntityType type = legend.entityTypes[index];
    if (type.role == role)
        return;
    const ItemRules previous = defaultRulesFor(legend, index, std::exchange(type.role, role));
    if (!previous.isEmpty() && ItemRules::in(type.fields) == previous)
        ItemRules().writeInto(type.fields);
    const ItemRules present = ItemRules::in(type.fields);
    Properties added;
    if (role == EntityType::Role::Lever ? present.toggles.isEmpty() : !present.canBlock())
        defaultRulesFor(legend, index, role).writeInto(added);
    for (const Property& field : std::as_const(added))
        setProperty(type.fields, field);
    legend.entityTypes[index] = type;
}

bool isWirableLever(const Legend& legend, const MapObject& object)
{
    return itemRulesOfObject(legend, object).toggles.contains(ItemRules::leverItem);
}

bool isWirableGate(const Legend& legend, const MapObject& object)
{
    return std::ranges::any_of(itemRulesOfObject(legend, object).needs, [](const QString& need) {
        return itemOfNeed(need) == ItemRules::leverItem;
    });
}

bool isWireProperty(const Property& property)
{
    static const QRegularExpression name("^gate(_[0-9]+)?$");
    return property.type == Property::Type::Object && property.level == 0 &&
           name.match(property.name).hasMatch();
}

QList<int> gatesWiredTo(const Legend& legend, const Level& level, const MapObject& lever)
{
    QList<int> gates;
    forEachLayer(level.layers, [&](const Layer& layer) {
        const auto* objects = layer.as<ObjectLayer>();
        for (const MapObject& gate : objects ? objects->paint : QList<MapObject>()) {
            if ((hasReferenceTo(lever, gate.id) || hasReferenceTo(gate, lever.id)) &&
                isWirableGate(legend, gate))
                gates.append(gate.id);
        }
    });
    return gates;
}

void toggleWire(const Legend& legend, Level& level, const ObjectRef& lever, const ObjectRef& gate)
{
    const MapObject* chosen = findObject(level, gate);
    if (!chosen || !isWirableGate(legend, *chosen))
        throw Error(Tr::tr("That is not a gate. A gate is an entity that needs the item \"%1\".")
                        .arg(ItemRules::leverItem));
    // Generated objects become hand work, so that their ids and the wire survive a reroll.
    const int leverId = objectToEdit(level, lever).id;
    const int gateId = objectToEdit(level, gate).id;
    MapObject& wired = objectToEdit(level, lever);
    if (gatesWiredTo(legend, level, wired).contains(gateId)) {
        dropReferencesTo(wired, gateId);
        dropReferencesTo(objectToEdit(level, gate), leverId);
        return;
    }
    wired.properties.removeIf([&](const Property& property) {
        return isWireProperty(property) && !objectWithId(level, property.value.toInt());
    });
    const QString name = firstFreeName("gate", "_", [&](const QString& each) {
        return findBy(wired.properties, &Property::name, each) != nullptr;
    });
    wired.properties.append({name, Property::Type::Object, gateId});
}

void removeWires(const Legend& legend, Level& level, const ObjectRef& lever)
{
    for (const int id : gatesWiredTo(legend, level, objectToEdit(level, lever))) {
        if (const std::optional<ObjectRef> gate = objectWithId(level, id))
            toggleWire(legend, level, lever, *gate);
    }
}

} // namespace mapwright
