#include "editor/ui/dialogs/property_rows.h"

#include "core/model/inherited_properties.h"
#include "editor/ui/dialogs/property_controls.h"
#include "editor/ui/dialogs/property_dialog.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/mixed_values.h"

#include <QMenu>
#include <QToolButton>

namespace mapwright {

namespace {

PropertyPath parentOf(const PropertyPath& path)
{
    return path.mid(0, path.size() - 1);
}

/// Adds the rows of one owner's properties. Copies of it live in the rows' callbacks.
class PropertyRows {
public:
    PropertyRows(Form& form, PropertyOwner owner) : m_form(&form), m_owner(std::move(owner)) {}

    void add(const Property& property, const PropertyPath& path) const
    {
        const bool hasMembers =
            property.type == Property::Type::Class || property.type == Property::Type::List;
        Control control =
            hasMembers ? containerControl(property, path) : propertyControl(*m_form, m_owner, path);
        if (m_owner.isMixed && !hasMembers)
            control = allowingMixed(control, std::bind_front(m_owner.isMixed, path));
        constexpr QChar space(0x2002);
        control.field.label =
            QString(2 * (path.size() - 1), space) +
            (isItem(path) ? QString::number(path.last().toInt() + 1) : path.last());
        if (isInherited(path) && !isItem(path))
            control.isOverride = [owner = m_owner, path] {
                return propertyAt(owner.own.read(), path) != nullptr;
            };
        m_form->add(control, menuButton(property, path));
        for (int index = 0; const Property& member : property.members)
            add(member,
                path + PropertyPath{property.type == Property::Type::List ? QString::number(index++)
                                                                          : member.name});
    }

    /// Asks for a new property, or for a new member of the class at `parent`.
    void askToAdd(const PropertyPath& parent) const
    {
        PropertyDialog dialog(*m_form, m_owner.legend, {}, namesIn(parent));
        if (dialog.exec() != QDialog::Accepted)
            return;
        const Property added = dialog.edited();
        addTo(parent, added, dialog.windowTitle());
        m_form->focusField((parent + PropertyPath{added.name}).join(u'.'));
    }

private:
    void addTo(const PropertyPath& parent, const Property& added, const QString& label) const
    {
        if (parent.isEmpty()) {
            m_owner.own.write(
                label, [&](Properties& own) { setProperty(own, added); }, Document::noMerge);
            return;
        }
        // The items of a list have the same members.
        editProperty(m_owner, isItem(parent) ? parentOf(parent) : parent, label,
                     [&](Property& owner) {
                         if (owner.type == Property::Type::Class) {
                             owner.members.push_back(added);
                             return;
                         }
                         for (std::vector<Property>* items : {&owner.members, &owner.newItem}) {
                             for (Property& item : *items) {
                                 if (item.type == Property::Type::Class &&
                                     !findBy(item.members, &Property::name, added.name))
                                     item.members.push_back(added);
                             }
                         }
                     });
    }

    Property at(const PropertyPath& path) const
    {
        const Properties all = m_owner.all();
        const Property* found = propertyAt(all, path);
        return found ? *found : Property();
    }

    bool isItem(const PropertyPath& path) const
    {
        return path.size() > 1 && at(parentOf(path)).type == Property::Type::List;
    }

    /// Returns true if something other than the owner defines the property's name and type.
    bool isInherited(const PropertyPath& path) const
    {
        return findBy(m_owner.inherited, &Property::name, path.first()) ||
               (path.size() > 1 && m_owner.legend.propertyType(at(parentOf(path)).customType));
    }

    QStringList namesIn(const PropertyPath& parent) const
    {
        const std::vector<Property> members = at(parent).members;
        QStringList names;
        for (const Property& property :
             parent.isEmpty() ? m_owner.all() : Properties(members.begin(), members.end()))
            names << property.name;
        return names;
    }

    Control containerControl(const Property& property, const PropertyPath& path) const
    {
        const bool isList = property.type == Property::Type::List;
        Field field{path.join(u'.'), path.join(u'.')};
        if (isList || (property.customType.isEmpty() && !isInherited(path))) {
            field.get = [isList] { return isList ? Tr::tr("Add item") : Tr::tr("Add property…"); };
            // Deferred, because the change replaces the button.
            return controls::button(field, [rows = *this, path, isList] {
                QMetaObject::invokeMethod(
                    rows.m_form, [=] { isList ? rows.addItem(path) : rows.askToAdd(path); },
                    Qt::QueuedConnection);
            });
        }
        return {field, plainLabel(property.customType, "note"), [] {}};
    }

    void addItem(const PropertyPath& path) const
    {
        std::vector<Property> items = at(path).newItem;
        if (items.empty()) {
            const std::vector<Property> present = at(path).members;
            PropertyDialog dialog(*m_form, m_owner.legend,
                                  present.empty() ? Property() : present.back(), std::nullopt);
            if (dialog.exec() != QDialog::Accepted)
                return;
            items = {dialog.edited()};
        }
        const QString index = QString::number(at(path).members.size());
        editProperty(m_owner, path, Tr::tr("Add item"),
                     [&](Property& list) { list.members.push_back(items.front()); });
        m_form->focusField((path + PropertyPath{index}).join(u'.'));
    }

    void askToRedefine(const PropertyPath& path) const
    {
        QStringList taken = namesIn(parentOf(path));
        taken.removeAll(path.last());
        PropertyDialog dialog(*m_form, m_owner.legend, at(path), taken);
        if (dialog.exec() != QDialog::Accepted)
            return;
        const Property field = dialog.edited();
        if (m_owner.redefine)
            m_owner.redefine(path, field);
        else
            editProperty(m_owner, path, dialog.windowTitle(),
                         [&](Property& own) { own = redefined(own, field); });
    }

    void addItemActions(QMenu& menu, const PropertyPath& path) const
    {
        const int index = path.last().toInt();
        const int count = int(at(parentOf(path)).members.size());
        const auto offer = [&](const QString& text, bool isPossible,
                               const std::function<void(std::vector<Property>&)>& change) {
            menu.addAction(
                    text, m_form,
                    [owner = m_owner, path, text, change] {
                        editProperty(owner, parentOf(path), text, [&](Property& list) {
                            if (path.last().toInt() < std::ssize(list.members))
                                change(list.members);
                        });
                    },
                    Qt::QueuedConnection)
                ->setEnabled(isPossible);
        };
        offer(Tr::tr("Move up"), index > 0,
              [index](std::vector<Property>& items) { std::swap(items[index], items[index - 1]); });
        offer(Tr::tr("Move down"), index + 1 < count, [index](std::vector<Property>& items) {
            std::swap(items[index], items[std::min<std::size_t>(index + 1, items.size() - 1)]);
        });
        offer(Tr::tr("Remove item"), true,
              [index](std::vector<Property>& items) { items.erase(items.begin() + index); });
    }

    QToolButton* menuButton(const Property& property, const PropertyPath& path) const
    {
        QToolButton* button = iconButton("more", Tr::tr("More"));
        button->setIconSize({14, 14});
        button->setPopupMode(QToolButton::InstantPopup);
        auto* menu = new QMenu(button);
        button->setMenu(menu);
        const auto offer = [&](const QString& text, const std::function<void()>& act) {
            menu->addAction(text, m_form, act, Qt::QueuedConnection);
        };
        if (!isInherited(path) && !isItem(path))
            offer(Tr::tr("Change name or type…"),
                  [rows = *this, path] { rows.askToRedefine(path); });
        if (property.type == Property::Type::Object && m_owner.showObject)
            offer(Tr::tr("Go to the object"),
                  [rows = *this, path] { rows.m_owner.showObject(Reference::in(rows.at(path))); });
        if (const QString text = Tr::tr("Clear reference"); property.type == Property::Type::Object)
            offer(text, [owner = m_owner, path, text] {
                editProperty(owner, path, text, [](Property& own) { Reference().writeInto(own); });
            });
        if (const QString text =
                isInherited(path) ? Tr::tr("Reset to default") : Tr::tr("Remove property");
            isItem(path))
            addItemActions(*menu, path);
        else if (path.size() < 3 || !isItem(parentOf(path)) || !isInherited(path) ||
                 m_owner.legend.propertyType(at(parentOf(path)).customType))
            offer(text, [owner = m_owner, path, text] {
                owner.own.write(
                    text, [&](Properties& own) { removeProperty(own, path); }, Document::noMerge);
            });
        button->setEnabled(!menu->isEmpty());
        return button;
    }

    Form* m_form;
    PropertyOwner m_owner;
};

} // namespace

Properties PropertyOwner::all() const
{
    return withClassDefaults(legend, withOverrides(inherited, own.read()));
}

QVariantList PropertyOwner::structure() const
{
    QVariantList parts{folder};
    forEachProperty(inherited,
                    [&](const Property& property) { parts << property.name << property.value; });
    for (const PropertyType& type : legend.propertyTypes)
        parts << type.name << QVariant(type.values);
    const Properties properties = all();
    forEachProperty(properties, [&](const Property& property) {
        const Property::Range range = property.range.value_or(Property::Range{0, 0});
        parts << property.name << int(property.type) << QVariant(property.choices)
              << property.customType << range.minimum << range.maximum
              << int(property.members.size())
              << (property.type == Property::Type::String &&
                  property.value.toString().contains(u'\n'));
    });
    return parts;
}

void addPropertyRows(Form& form, const QString& heading, const PropertyOwner& owner)
{
    const PropertyRows rows(form, owner);
    QToolButton* add = iconButton("add", Tr::tr("Add property"));
    add->setIconSize({14, 14});
    QObject::connect(
        add, &QToolButton::clicked, &form, [rows] { rows.askToAdd({}); }, Qt::QueuedConnection);
    form.addHeading(heading, add);
    Properties properties = owner.all();
    properties.removeIf(
        [&](const Property& each) { return owner.shownElsewhere.contains(each.name); });
    if (properties.isEmpty())
        form.addNote(Tr::tr("Press + to add a value for your game to read."));
    for (const Property& property : std::as_const(properties))
        rows.add(property, {property.name});
}

QStringList classNamesFor(const Legend& legend, const QString& use)
{
    QStringList names;
    for (const PropertyType& type : legend.propertyTypes) {
        if (type.isClass && type.uses.contains(use))
            names << type.name;
    }
    return names;
}

} // namespace mapwright
