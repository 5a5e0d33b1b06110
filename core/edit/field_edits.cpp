#include "core/edit/field_edits.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/edit/legend_uses.h"

namespace mapwright {

namespace {

/// Returns the choice of `field` that corresponds to `value`, or nullopt. A missing choice counts
/// as renamed if the list has the same length and a new choice at the same index.
std::optional<QVariant> choiceAfter(const Property& value, const Property& field)
{
    const QString text = value.value.toString();
    if (field.choices.contains(text))
        return text;
    const qsizetype index = value.choices.indexOf(text);
    if (index >= 0 && field.choices.size() == value.choices.size() &&
        !value.choices.contains(field.choices[index]))
        return field.choices[index];
    return std::nullopt;
}

/// Converts the value to the field's type. Returns nullopt if that would lose information.
std::optional<QVariant> convertedForField(const Property& value, const Property& field)
{
    using enum Property::Type;
    const auto isPlain = [](Property::Type type) {
        return type <= Bool || type == Enum || type == Text;
    };
    if (field.type == value.type && field.type != Enum)
        return value.value;
    if (value.type == Point && field.type == Path)
        return QVariant(pointsOf(value));
    if (!isPlain(value.type) || !isPlain(field.type))
        return std::nullopt;
    if (field.type == Enum)
        return choiceAfter(value, field);
    const QString text = value.value.toString();
    if (field.type == String || field.type == Text)
        return text;
    if (field.type == Bool && (text == u"true" || text == u"false"))
        return text == u"true";
    bool isNumber = false;
    const double number = value.value.toDouble(&isNumber);
    if (!isNumber || !qIsFinite(number))
        return std::nullopt;
    if (field.type == Float)
        return number;
    if (field.type == Bool)
        return number == 0 || number == 1 ? std::optional<QVariant>(number == 1) : std::nullopt;
    const bool isWhole =
        number == std::floor(number) && std::abs(number) <= std::numeric_limits<int>::max();
    return isWhole ? std::optional<QVariant>(int(number)) : std::nullopt;
}

template <typename List>
auto memberCalled(List& members, const QString& name, bool isList) -> decltype(&members[0])
{
    if (!isList)
        return findBy(members, &Property::name, name);
    return name.toInt() < std::ssize(members) ? &members[name.toInt()] : nullptr;
}

template <typename List>
auto findProperty(List& properties, const PropertyPath& path)
{
    auto* found = memberCalled(properties, path.value(0), false);
    for (const QString& name : path.mid(1))
        found = found ? memberCalled(found->members, name, found->type == Property::Type::List)
                      : nullptr;
    return found;
}

/// Returns a copy of an inherited property to override it with. A class gets no members yet.
Property overrideOf(Property inherited)
{
    if (inherited.type == Property::Type::Class)
        inherited.members.clear();
    return inherited;
}

/// Gives the values at `path` the definition `field`. Below a list, the path leads through every
/// item.
template <typename List>
void followField(List& siblings, const PropertyPath& path, const Property& field,
                 const QString& clash)
{
    Property* own = findBy(siblings, &Property::name, path.first());
    if (!own)
        return;
    if (path.size() > 2 && own->type == Property::Type::List) {
        for (std::vector<Property>* items : {&own->members, &own->newItem}) {
            for (Property& item : *items)
                followField(item.members, path.mid(2), field, clash);
        }
    } else if (path.size() > 1) {
        followField(own->members, path.mid(1), field, clash);
    } else if (field.name != own->name && findBy(siblings, &Property::name, field.name)) {
        throw Error(clash);
    } else {
        own->name = field.name;
        *own = convertedTo(*own, field).value_or(*own);
    }
}

void changeDefinition(Properties& fields, const PropertyPath& path, const Property& field)
{
    followField(fields, path, field, Tr::tr("There is a property with this name."));
    Property& defined = *findProperty(fields, path.mid(0, path.size() - 1) << field.name);
    defined = redefined(defined, field);
}

} // namespace

const Property* propertyAt(const Properties& properties, const PropertyPath& path)
{
    return findProperty(properties, path);
}

Property& propertyToEdit(Properties& own, const Properties& all, const PropertyPath& path)
{
    if (Property* found = findProperty(own, path))
        return *found;
    const Property* inherited = propertyAt(all, path);
    if (!inherited)
        throw Error(Tr::tr("The property is no longer there."));
    if (path.size() == 1)
        return own.emplace_back(overrideOf(*inherited));
    Property& parent = propertyToEdit(own, all, path.mid(0, path.size() - 1));
    // A list comes with all its items.
    Property* member = findProperty(own, path);
    return member ? *member : parent.members.emplace_back(overrideOf(*inherited));
}

void removeProperty(Properties& own, const PropertyPath& path)
{
    const Property* found = findProperty(own, path);
    if (!found)
        return;
    if (path.size() == 1) {
        own.removeAt(found - own.constData());
        return;
    }
    std::vector<Property>& members = findProperty(own, path.mid(0, path.size() - 1))->members;
    members.erase(members.begin() + (found - members.data()));
}

std::optional<Property> convertedTo(const Property& value, const Property& field)
{
    const std::optional<QVariant> converted = convertedForField(value, field);
    if (!converted)
        return std::nullopt;
    Property result = field;
    result.value = *converted;
    result.members = value.members;
    if (field.type == Property::Type::List && !field.newItem.empty()) {
        for (Property& item : result.members)
            item = convertedTo(item, field.newItem.front()).value_or(item);
    }
    return result;
}

Property redefined(const Property& old, const Property& field)
{
    Property result = convertedTo(old, field).value_or(field);
    if (const std::optional<Property::Range> range = result.range) {
        const double value = std::clamp(result.value.toDouble(), range->minimum, range->maximum);
        result.value = result.type == Property::Type::Int ? QVariant(int(value)) : QVariant(value);
    }
    return result;
}

void redefineField(Project& project, const QString& typeKey, const PropertyPath& path,
                   const Property& field)
{
    Project changed = project;
    EntityType& type = *findBy(changed.legend.entityTypes, &EntityType::key, typeKey);
    if (type.role == EntityType::Role::Teleporter &&
        path == PropertyPath{EntityType::linkField.toString()} && field.name != path.first())
        throw Error(Tr::tr("The checks pair teleporters by \"link\", so it cannot be renamed."));
    changeDefinition(type.fields, path, field);
    forEachObjectList(changed, [&](QList<MapObject>& objects) {
        for (MapObject& object : objects) {
            if (object.isEntity() && object.type == typeKey && !object.properties.isEmpty())
                followField(object.properties, path, field,
                            Tr::tr("The entity at %1,%2 already has a property \"%3\".")
                                .arg(object.cell().x())
                                .arg(object.cell().y())
                                .arg(field.name));
        }
    });
    project = std::move(changed);
}

void redefineLevelField(Project& project, const PropertyPath& path, const Property& field)
{
    Project changed = project;
    changeDefinition(changed.legend.levelFields, path, field);
    for (Level& level : changed.levels)
        followField(
            level.properties, path, field,
            Tr::tr("The level \"%1\" already has a property \"%2\".").arg(level.name, field.name));
    project = std::move(changed);
}

} // namespace mapwright
