#include "editor/ui/dialogs/item_rows.h"

#include "core/base/tr.h"
#include "core/edit/item_edits.h"
#include "core/model/items.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/mixed_values.h"
#include "editor/ui/widgets/name_list.h"
#include <QMenu>
#include <QToolButton>
#include <algorithm>

namespace mapwright {

namespace {

struct ItemRow {
    QString field;
    /// The role that always has this row.
    EntityType::Role role = EntityType::Role::None;
    QString label;
    QString help;
};

QList<ItemRow> itemRowsOfEntities()
{
    using enum EntityType::Role;
    return {
        {ItemRules::givesField, Key, Tr::tr("Gives"),
         Tr::tr("Items that the player gets on the first touch. Any name is an item. Put commas "
                "between the names, and repeat one to give several.")},
        {ItemRules::needsField, LockedDoor, Tr::tr("Needs"),
         Tr::tr("It blocks unless the player holds these items. Put ! before an item that must "
                "not be held.")},
        {ItemRules::usesUpField, LockedDoor, Tr::tr("Uses up"),
         Tr::tr("The first step onto it uses up these items, and then it stays open. Without "
                "them, it blocks.")},
        {ItemRules::togglesField, Lever, Tr::tr("Toggles"),
         Tr::tr("Each step onto it switches these items on or off. An item whose name begins "
                "with \"lever\" belongs to one level.")}};
}

/// Returns the last field of that name in any letter case, which is the one that counts.
std::optional<Property> itemFieldIn(const Properties& fields, const QString& name)
{
    const auto found = std::find_if(fields.rbegin(), fields.rend(), [&](const Property& field) {
        return field.name.compare(name, Qt::CaseInsensitive) == 0;
    });
    return found == fields.rend() ? std::nullopt : std::optional(*found);
}

QStringList itemsOfField(const std::optional<Property>& field)
{
    return field ? splitItems(field->value.toString()) : QStringList();
}

/// A field that is not a string, such as an enum of a Tiled project, keeps its own control.
void addItemRow(Form& form, const Workspace& workspace, PropertyOwner& owner, const ItemRow& row,
                const QString& placeholder)
{
    const Property field = itemFieldIn(owner.all(), row.field).value_or(Property{row.field});
    if (field.type != Property::Type::String)
        return;
    const QString name = field.name;
    owner.shownElsewhere.append(name);
    const std::optional<Property> inherited = itemFieldIn(owner.inherited, name);
    const auto set = [own = owner.own, name, inherited, label = row.label](const QVariant& value,
                                                                           int mergeId) {
        const QStringList items = value.toStringList();
        own.write(
            Tr::tr("Set %1").arg(label),
            [&](Properties& fields) {
                if (items == itemsOfField(inherited))
                    fields.removeIf([&](const Property& each) { return each.name == name; });
                else
                    setProperty(fields, {name, Property::Type::String, items.join(u',')});
            },
            mergeId);
    };
    Control control = nameListControl(
        {row.label, row.help,
         [owner, name] { return itemsOfField(itemFieldIn(owner.all(), name)); }, set},
        [&workspace] { return knownItems(workspace.project()); }, placeholder);

    const auto isSet = [own = owner.own, name] {
        return itemFieldIn(own.read(), name).has_value();
    };
    QToolButton* reset = inherited ? iconButton("revert", Tr::tr("Reset to default"))
                                   : iconButton("close", Tr::tr("Remove this rule"));
    reset->setIconSize({14, 14});
    QObject::connect(
        reset, &QToolButton::clicked, &form,
        [set, inherited] { set(itemsOfField(inherited), Document::noMerge); },
        Qt::QueuedConnection);
    control.refresh = [refresh = control.refresh, reset, isSet] {
        refresh();
        reset->setEnabled(isSet());
    };
    if (inherited)
        control.isOverride = isSet;
    if (owner.isMixed)
        control = allowingMixed(control, std::bind_front(owner.isMixed, PropertyPath{name}));
    form.add(control, reset);
}

} // namespace

void addItemRows(Form& form, const Workspace& workspace, PropertyOwner& owner,
                 const EntityType& type)
{
    auto* more = iconButton("add", Tr::tr("Item rule"));
    more->setToolTip(Tr::tr("Make it give, need, use up or toggle an item"));
    more->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    more->setIconSize({12, 12});
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    more->menu()->setToolTipsVisible(true);
    for (const ItemRow& row : itemRowsOfEntities()) {
        if (row.role == type.role || itemFieldIn(owner.all(), row.field)) {
            const bool givesItself = row.role == type.role && row.role == EntityType::Role::Key;
            addItemRow(form, workspace, owner, row, givesItself ? type.key : Tr::tr("Nothing"));
            continue;
        }
        const auto add = [&form, own = owner.own, name = row.field, label = row.label] {
            own.write(
                Tr::tr("Add item rule"),
                [&](Properties& fields) {
                    setProperty(fields, {name, Property::Type::String, QString("")});
                },
                Document::noMerge);
            form.focusField(label);
        };
        more->menu()
            ->addAction(row.label, &form, add, Qt::QueuedConnection)
            ->setToolTip(plainToolTip(row.help));
    }
    if (more->menu()->isEmpty() || type.isProp)
        delete more;
    else
        form.addWide(more);
}

void addTerrainNeedsRow(Form& form, const Workspace& workspace, PropertyOwner& owner)
{
    addItemRow(
        form, workspace, owner,
        {.field = ItemRules::needsField,
         .label = Tr::tr("Needs"),
         .help = Tr::tr("Only a player who holds these items can cross it, whether or not it "
                        "is walkable: flippers for water, say.")},
        Tr::tr("Nothing"));
}

} // namespace mapwright
