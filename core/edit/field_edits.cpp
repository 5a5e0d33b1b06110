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
std::optional<QVariant> valueForField(const Property& value, const Property& field)
{
    using enum Property::Type;
    const auto isPlain = [](Property::Type type) { return type <= Bool || type == Enum; };
    if (field.type == value.type && field.type != Enum)
        return value.value;
    if (!isPlain(value.type) || !isPlain(field.type))
        return std::nullopt;
    if (field.type == Enum)
        return choiceAfter(value, field);
    const QString text = value.value.toString();
    if (field.type == String)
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

void followField(MapObject& entity, const QString& oldName, const Property& field)
{
    Property* own = findBy(entity.properties, &Property::name, oldName);
    if (!own)
        return;
    if (field.name != oldName && findBy(entity.properties, &Property::name, field.name))
        throw Error(Tr::tr("The entity at %1,%2 already has a property \"%3\".")
                        .arg(entity.cell().x())
                        .arg(entity.cell().y())
                        .arg(field.name));
    own->name = field.name;
    if (const std::optional<QVariant> value = valueForField(*own, field))
        *own = {field.name, field.type, *value, field.choices, field.customType, own->members};
}

} // namespace

void redefineField(Project& project, const QString& typeKey, const QString& oldName,
                   const Property& field)
{
    Project changed = project;
    EntityType& type = *findBy(changed.legend.entityTypes, &EntityType::key, typeKey);
    if (field.name != oldName && findBy(type.fields, &Property::name, field.name))
        throw Error(Tr::tr("There is a property with this name."));
    if (type.role == EntityType::Role::Teleporter && oldName == EntityType::linkField &&
        field.name != oldName)
        throw Error(Tr::tr("The checks pair teleporters by \"link\", so it cannot be renamed."));
    Property& defined = *findBy(type.fields, &Property::name, oldName);
    const QVariant defaultValue = valueForField(defined, field).value_or(field.value);
    defined = field;
    defined.value = defaultValue;

    forEachObjectList(changed, [&](QList<MapObject>& objects) {
        for (MapObject& object : objects) {
            if (object.isEntity() && object.type == typeKey)
                followField(object, oldName, field);
        }
    });
    project = std::move(changed);
}

} // namespace mapwright
