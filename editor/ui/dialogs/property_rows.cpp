#include "editor/ui/dialogs/property_rows.h"

#include "core/base/lookup.h"
#include "core/base/tr.h"
#include "editor/document/document.h"
#include "editor/ui/dialogs/property_dialog.h"
#include "editor/ui/widgets/basics.h"

#include <QFileDialog>
#include <QMenu>

namespace mapwright {

namespace {

Property currentValueOf(const PropertyOwner& owner, const Property& property)
{
    const Properties all = owner.all();
    const Property* found = findBy(all, &Property::name, property.name);
    return found ? *found : property;
}

/// The location of a property, or of a member of a class or list at any depth.
struct PropertyPlace {
    Property outermost;
    /// The index of the member at each depth.
    QList<std::size_t> path;
    QString label;

    /// Returns the member within `whole`, or null if it no longer exists.
    Property* in(Property& whole) const
    {
        Property* part = &whole;
        for (const std::size_t index : path)
            part = part && index < part->members.size() ? &part->members[index] : nullptr;
        return part;
    }
};

Field fieldAt(const PropertyOwner& owner, const PropertyPlace& place)
{
    const auto get = [owner, place] {
        Property whole = currentValueOf(owner, place.outermost);
        return place.in(whole) ? place.in(whole)->value : QVariant();
    };
    const auto set = [owner, place](const QVariant& value, int mergeId) {
        Property whole = currentValueOf(owner, place.outermost);
        if (Property* part = place.in(whole))
            part->value = value;
        owner.own.write(
            Tr::tr("Change property"), [&](Properties& own) { setProperty(own, whole); }, mergeId);
    };
    return {place.label, place.label, get, set};
}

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

Control propertyControl(Form& form, const PropertyOwner& owner, const Property& property,
                        const PropertyPlace& place)
{
    Field field = fieldAt(owner, place);
    switch (property.type) {
    case Property::Type::Int:
        return controls::integer(field, std::numeric_limits<int>::min(),
                                 std::numeric_limits<int>::max());
    case Property::Type::Float:
        return controls::number(field, -1e12, 1e12);
    case Property::Type::Bool:
        return controls::flag(field);
    case Property::Type::Colour:
        return optionalColourControl(field);
    case Property::Type::File:
        return controls::path(field, owner.folder,
                              [&form, name = property.name](const QString& path) {
                                  return QFileDialog::getOpenFileName(&form, name, path);
                              });
    case Property::Type::Enum: {
        QList<Choice> choices;
        for (const QString& choice : property.choices)
            choices.append({choice, choice});
        return controls::choice(field, choices);
    }
    case Property::Type::Object: {
        field.help = Tr::tr("Click here, then click an object on the canvas.");
        field.get = [owner, get = field.get] {
            return owner.describeObject ? owner.describeObject(get().toInt()) : Tr::tr("None");
        };
        const Control control =
            controls::button(field, [owner, field] { owner.chooseObject(field); });
        control.widget->setEnabled(owner.chooseObject != nullptr);
        return control;
    }
    case Property::Type::Class:
    case Property::Type::List: {
        field.get = [property] {
            if (property.type == Property::Type::List)
                return Tr::tr("List");
            return property.customType.isEmpty() ? Tr::tr("Class") : property.customType;
        };
        const Control control = controls::text(field);
        control.widget->setEnabled(false);
        return control;
    }
    default:
        break;
    }
    return controls::text(field);
}

void addMemberRows(Form& form, const PropertyOwner& owner, const Property& property,
                   const PropertyPlace& place)
{
    for (std::size_t index = 0; index < property.members.size(); ++index) {
        const Property& member = property.members[index];
        const PropertyPlace inner{
            place.outermost, place.path + QList{index},
            place.label + u'.' + (member.name.isEmpty() ? QString::number(index) : member.name)};
        form.add(propertyControl(form, owner, member, inner));
        addMemberRows(form, owner, member, inner);
    }
}

/// Asks for a new property, or edits `old` if it has a name.
void askForProperty(Form& form, const PropertyOwner& owner, const Property& old)
{
    const Properties before = owner.all();
    QStringList taken;
    for (const Property& other : before) {
        if (other.name != old.name)
            taken.append(other.name);
    }
    PropertyDialog dialog(form, currentValueOf(owner, old), taken);
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (owner.redefine && findBy(before, &Property::name, old.name)) {
        owner.redefine(old.name, dialog.edited());
        return;
    }
    owner.own.write(
        dialog.windowTitle(),
        [&](Properties& own) {
            if (Property* found = findBy(own, &Property::name, old.name);
                found && !findBy(own, &Property::name, dialog.edited().name))
                *found = dialog.edited();
            else
                setProperty(own, dialog.edited());
        },
        Document::noMerge);
}

QToolButton* propertyMenuButton(Form& form, const PropertyOwner& owner, const Property& property)
{
    QToolButton* button = iconButton("more", Tr::tr("More"));
    button->setIconSize({14, 14});
    button->setPopupMode(QToolButton::InstantPopup);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    const auto addChange = [&](const QString& text, const Binding<Properties>::Change& change) {
        menu->addAction(
            text, &form,
            [owner, text, change] { owner.own.write(text, change, Document::noMerge); },
            Qt::QueuedConnection);
    };
    const bool isInherited = findBy(owner.inherited, &Property::name, property.name) != nullptr;
    if (!isInherited && property.type < Property::Type::Class)
        menu->addAction(
            Tr::tr("Change name or type…"), &form,
            [&form, owner, property] { askForProperty(form, owner, property); },
            Qt::QueuedConnection);
    if (property.type == Property::Type::Object)
        addChange(Tr::tr("Clear reference"), [property](Properties& own) {
            setProperty(own, {property.name, property.type, 0});
        });
    addChange(isInherited ? Tr::tr("Reset to default") : Tr::tr("Remove property"),
              [name = property.name](Properties& own) {
                  own.removeIf([&](const Property& other) { return other.name == name; });
              });
    return button;
}

} // namespace

Properties PropertyOwner::all() const
{
    Properties properties = inherited;
    for (const Property& property : own.read())
        setProperty(properties, property);
    return properties;
}

QVariantList PropertyOwner::structure() const
{
    QVariantList parts{folder};
    for (const Property& property : inherited)
        parts << property.name << property.value;
    const Properties properties = all();
    forEachProperty(properties, [&](const Property& property) {
        parts << property.name << int(property.type) << QVariant(property.choices)
              << property.customType;
    });
    return parts;
}

void addPropertyRows(Form& form, const QString& heading, const PropertyOwner& owner)
{
    QToolButton* add = iconButton("add", Tr::tr("Add property"));
    add->setIconSize({14, 14});
    QObject::connect(
        add, &QToolButton::clicked, &form, [&form, owner] { askForProperty(form, owner, {}); },
        Qt::QueuedConnection);
    form.addHeading(heading, add);
    const Properties properties = owner.all();
    if (properties.isEmpty())
        form.addNote(Tr::tr("Press + to add a value for your game to read."));
    for (const Property& property : properties) {
        const PropertyPlace place{property, {}, property.name};
        form.add(propertyControl(form, owner, property, place),
                 propertyMenuButton(form, owner, property));
        addMemberRows(form, owner, property, place);
    }
}

} // namespace mapwright
