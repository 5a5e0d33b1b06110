#include "core/formats/godot/field_values.h"

#include <QMap>
#include <QRegularExpression>

namespace mapwright::godot {

namespace {

QString fieldValue(const Property& property, const FieldContext& context)
{
    using enum Property::Type;
    const QVariant& value = property.value;
    switch (property.type) {
    case Int:
        return whole(value.toInt());
    case Float:
        return real(value.toDouble());
    case Bool:
        return flag(value.toBool());
    case Colour:
        return value.value<QColor>().isValid() ? colour(value.value<QColor>()) : "null";
    case File:
        return string(context.file(value.toString()));
    case Object:
        return value.toInt() == 0 ? "null" : context.reference(property);
    case Class:
        return dictionary(fieldsOf({property.members.begin(), property.members.end()}, context));
    case List: {
        QStringList items;
        for (const Property& item : property.members)
            items << fieldValue(item, context);
        return array(items);
    }
    case Point:
        return vector2(context.toPixels.map(value.toPointF()));
    case Path:
        return points(context.toPixels.map(pointsOf(property)));
    default:
        return string(value.toString());
    }
}

} // namespace

Entries fieldsOf(const Properties& properties, const FieldContext& context)
{
    Entries entries;
    for (const Property& property : properties)
        entries.emplace_back(property.name, fieldValue(property, context));
    return entries;
}

int variantTypeOf(Property::Type type)
{
    using enum Property::Type;
    static const QMap<Property::Type, int> types{{Bool, 1},    {Int, 2},    {Float, 3}, {String, 4},
                                                 {Text, 4},    {Enum, 4},   {File, 4},  {Point, 5},
                                                 {Colour, 20}, {Class, 27}, {List, 28}, {Path, 35}};
    return types.value(type);
}

bool canBeProperty(const QString& name)
{
    static const QRegularExpression identifier(R"(\A\p{L}\w*\z)",
                                               QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression builtIn(
        R"(\A((global_)?(position|rotation(_degrees)?|scale|skew|transform)|script|name|owner|multiplayer|)"
        R"(visible|(self_)?modulate|(use_parent_)?material|top_level|show_behind_parent|clip_children|)"
        R"(light_mask|visibility_layer|z_index|z_as_relative|y_sort_enabled|texture_(filter|repeat)|)"
        R"(scene_file_path|unique_name_in_owner|editor_description|auto_translate_mode|)"
        R"(physics_interpolation_mode|process_(mode|(physics_)?priority|thread_\w+))\z)");
    return name.contains(identifier) && !name.contains(builtIn);
}

} // namespace mapwright::godot
