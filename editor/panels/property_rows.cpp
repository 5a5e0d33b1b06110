#include "editor/panels/property_rows.h"

#include "core/model/lookup.h"
#include "core/tr.h"
#include "editor/dialogs/property_dialog.h"
#include "editor/document/document.h"
#include "editor/widgets/basics.h"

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

Control propertyControl(Form& form, const PropertyOwner& owner, const Property& property)
{
    Field field{property.name, property.name,
                [owner, property] { return currentValueOf(owner, property).value; },
                [owner, property](const QVariant& value, int mergeId) {
                    const Property changed{property.name, property.type, value, property.choices};
                    owner.own.write(
                        Tr::tr("Change property"),
                        [&](Properties& own) { setProperty(own, changed); }, mergeId);
                }};
    switch (property.type) {
    case Property::Type::Int:
        return controls::integer(field, std::numeric_limits<int>::min(),
                                 std::numeric_limits<int>::max());
    case Property::Type::Float:
        return controls::number(field, -1e12, 1e12);
    case Property::Type::Bool:
        return controls::flag(field);
    case Property::Type::Colour:
        return controls::colour(field, true);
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
            controls::button(field, [owner, property] { owner.chooseObject(property); });
        control.widget->setEnabled(bool(owner.chooseObject));
        return control;
    }
    case Property::Type::String:
        break;
    }
    return controls::text(field);
}

/// Adds a property, or with a name changes that one.
void askForProperty(Form& form, const PropertyOwner& owner, const Property& old)
{
    QStringList taken;
    for (const Property& other : owner.all()) {
        if (other.name != old.name)
            taken.append(other.name);
    }
    PropertyDialog dialog(form, currentValueOf(owner, old), taken);
    if (dialog.exec() != QDialog::Accepted)
        return;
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
    const auto addChange = [&](const QString& text, const Lens<Properties>::Change& change) {
        menu->addAction(
            text, &form,
            [owner, text, change] { owner.own.write(text, change, Document::noMerge); },
            Qt::QueuedConnection);
    };
    const bool isInherited = findBy(owner.inherited, &Property::name, property.name) != nullptr;
    if (!isInherited)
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
    for (const Property& property : all())
        parts << property.name << int(property.type) << QVariant(property.choices);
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
    for (const Property& property : properties)
        form.add(propertyControl(form, owner, property), propertyMenuButton(form, owner, property));
}

} // namespace mapwright
