#include "editor/ui/dialogs/property_controls.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QPolygonF>

namespace mapwright {

namespace {

/// Returns a colour control that can also show "unset", which in Tiled is different from black.
Control optionalColourControl(const Field& field)
{
    Control control = controls::colour(field, true);
    control.refresh = [showColour = control.refresh, get = field.get,
                       button = qobject_cast<QAbstractButton*>(control.widget)] {
        showColour();
        if (!get().value<QColor>().isValid()) {
            button->setIcon({});
            button->setText(Tr::tr("None"));
        }
    };
    return control;
}

/// Returns the control for an enum of a Tiled project.
Control projectEnumControl(Field field, const PropertyType& type)
{
    if (type.isFlags) {
        field.get = [type, get = field.get] { return type.valuesIn(get()); };
        field.set = [type, set = field.set](const QVariant& names, int mergeId) {
            set(type.storedFor(names.toStringList()), mergeId);
        };
        return controls::ticks(field, type.values);
    }
    QList<Choice> choices;
    for (const QString& value : type.values)
        choices.append({value, type.storedFor({value})});
    if (const QVariant now = field.get(); !findBy(choices, &Choice::value, now))
        choices.append({now.toString(), now});
    return controls::choice(field, choices);
}

Control propertyNumberControl(const Field& field, const Property& property)
{
    using Limits = std::numeric_limits<int>;
    const bool isWhole = property.type == Property::Type::Int;
    const Property::Range range = property.range.value_or(
        isWhole ? Property::Range{Limits::min(), Limits::max()} : Property::Range{-1e12, 1e12});
    // Another program may have stored a value outside the range, which must still be shown.
    const double minimum = std::min(range.minimum, property.value.toDouble());
    const double maximum = std::max(range.maximum, property.value.toDouble());
    if (!isWhole)
        return controls::number(field, minimum, maximum);
    constexpr double sliderReach = 9999;
    const auto whole = [](double value) {
        return int(std::clamp<double>(value, Limits::min(), Limits::max()));
    };
    return property.range && minimum >= -sliderReach && maximum <= sliderReach
               ? controls::slider(field, qCeil(minimum), qFloor(maximum), 0)
               : controls::integer(field, whole(minimum), whole(maximum));
}

/// Returns a button that shows `describe(value)` and lets the user choose the value on the canvas.
Control canvasControl(Field field, const QString& help,
                      const std::function<QString(const QVariant&)>& describe,
                      const std::function<void(const Field&)>& choose)
{
    const Field value = field;
    field.help = help;
    field.get = [describe, value] { return describe(value.get()); };
    Control control = controls::button(field, [choose, value] { choose(value); });
    control.widget->setEnabled(choose != nullptr);
    return control;
}

Control referenceControl(const PropertyOwner& owner, const PropertyPath& path, Field field,
                         const std::function<Property()>& current)
{
    field.get = [current] { return QVariant::fromValue(Reference::in(current())); };
    field.set = [owner, path](const QVariant& value, int mergeId) {
        editProperty(
            owner, path, Tr::tr("Change property"),
            [&](Property& own) { value.value<Reference>().writeInto(own); }, mergeId);
    };
    const auto describe = [owner](const QVariant& value) {
        return owner.describeObject ? owner.describeObject(value.value<Reference>())
                                    : Tr::tr("None");
    };
    return canvasControl(field, Tr::tr("Click here, then click an object in any level."), describe,
                         owner.chooseObject);
}

Control pointsControl(const PropertyOwner& owner, const Field& field, bool isPath)
{
    const auto describe = [isPath](const QVariant& value) {
        if (isPath)
            return Tr::tr("%n point(s)", nullptr, int(value.value<QPolygonF>().size()));
        return Tr::tr("X %1, Y %2")
            .arg(value.toPointF().x(), 0, 'g', 5)
            .arg(value.toPointF().y(), 0, 'g', 5);
    };
    std::function<void(const Field&)> choose;
    if (owner.choosePoints)
        choose = [owner, isPath](const Field& value) { owner.choosePoints(value, isPath); };
    return canvasControl(field, Tr::tr("Click here, then click on the canvas."), describe, choose);
}

} // namespace

void editProperty(const PropertyOwner& owner, const PropertyPath& path, const QString& label,
                  const std::function<void(Property&)>& change, int mergeId)
{
    const Properties all = owner.all();
    owner.own.write(
        label, [&](Properties& own) { change(propertyToEdit(own, all, path)); }, mergeId);
}

Control propertyControl(Form& form, const PropertyOwner& owner, const PropertyPath& path)
{
    const auto current = [owner, path] {
        const Properties all = owner.all();
        const Property* found = propertyAt(all, path);
        return found ? *found : Property();
    };
    const auto set = [owner, path](const QVariant& value, int mergeId) {
        editProperty(
            owner, path, Tr::tr("Change property"), [&](Property& own) { own.value = value; },
            mergeId);
    };
    const Field field{path.join(u'.'), path.join(u'.'), [current] { return current().value; }, set};
    const Property property = current();
    if (const PropertyType* type = owner.legend.propertyType(property.customType);
        type && !type->isClass)
        return projectEnumControl(field, *type);

    using enum Property::Type;
    switch (property.type) {
    case Int:
    case Float:
        return propertyNumberControl(field, property);
    case Bool:
        return controls::flag(field);
    case Colour:
        return optionalColourControl(field);
    case File:
        return controls::path(field, owner.folder,
                              [&form, name = property.name](const QString& now) {
                                  return QFileDialog::getOpenFileName(&form, name, now);
                              });
    case Enum:
        return projectEnumControl(field, {.isClass = false, .values = property.choices});
    case Object:
        return referenceControl(owner, path, field, current);
    case Point:
    case Path:
        return pointsControl(owner, field, property.type == Path);
    default:
        return property.type == Text || property.value.toString().contains(u'\n')
                   ? controls::paragraph(field)
                   : controls::text(field);
    }
}

} // namespace mapwright
