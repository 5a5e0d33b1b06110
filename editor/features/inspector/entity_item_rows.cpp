#include "core/edit/item_edits.h"
#include "editor/features/inspector/inspector_rows.h"
#include "editor/features/inspector/wire_tool.h"
#include "editor/ui/dialogs/item_rows.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/bindings.h"
#include <QToolButton>

namespace mapwright {

namespace {

/// A prefab holds no references.
bool isOneLeverSelected(Workspace& workspace)
{
    return !workspace.prefab() && workspace.selection().objects().size() == 1 &&
           isWirableLever(workspace.legend(), selectedObjects(workspace).read());
}

void addWireRow(Form& form, Context& context)
{
    Workspace& workspace = context.workspace;
    const ObjectRef lever = workspace.selection().objects().value(0);
    const auto gateCount = [&workspace] {
        return gatesWiredTo(workspace.legend(), workspace.level(),
                            selectedObjects(workspace).read())
            .size();
    };
    Control control = controls::button(
        {Tr::tr("Gates"),
         Tr::tr("Press this, then click a gate. A wired lever works only its own gates. A lever "
                "with no wire works all unwired gates of its level."),
         [gateCount] {
             return gateCount() == 0
                        ? Tr::tr("Wire a gate…")
                        : Tr::tr("%n gate(s) wired. Change…", nullptr, int(gateCount()));
         }},
        [&context, lever] {
            context.tools.runOneShot(std::make_unique<WireTool>(context.workspace, lever));
        });
    QToolButton* clear = iconButton("close", Tr::tr("Remove the wires"));
    clear->setIconSize({14, 14});
    QObject::connect(
        clear, &QToolButton::clicked, &form,
        [&workspace, lever] {
            workspace.edit(Tr::tr("Remove the wires"),
                           [&](Level& level) { removeWires(workspace.legend(), level, lever); });
        },
        Qt::QueuedConnection);
    control.refresh = [refresh = control.refresh, clear, gateCount] {
        refresh();
        clear->setEnabled(gateCount() > 0);
    };
    form.add(control, clear);
}

} // namespace

void addEntityItemRows(Form& form, Context& context, PropertyOwner& owner)
{
    Workspace& workspace = context.workspace;
    const MapObject object = selectedObjects(workspace).read();
    const EntityType* type = workspace.legend().entityType(object.type);
    if (!type)
        return;
    if (isOneLeverSelected(workspace)) {
        addWireRow(form, context);
        const QList<int> gates = gatesWiredTo(workspace.legend(), workspace.level(), object);
        for (const Property& property : object.properties) {
            if (isWireProperty(property) && gates.contains(property.value.toInt()))
                owner.shownElsewhere.append(property.name);
        }
    }
    addItemRows(form, workspace, owner, *type);
}

QVariantList entityItemStructure(Workspace& workspace)
{
    const MapObject object = selectedObjects(workspace).read();
    const EntityType* type = workspace.legend().entityType(object.type);
    if (!type)
        return {};
    return {int(type->role), type->isProp,
            type->role == EntityType::Role::Key ? type->key : QString(),
            isOneLeverSelected(workspace)
                ? gatesWiredTo(workspace.legend(), workspace.level(), object).size()
                : -1};
}

} // namespace mapwright
