#include "editor/features/objects/install.h"

#include "core/edit/layer_edits.h"
#include "core/edit/object_order.h"
#include "editor/features/objects/entity_tool.h"
#include "editor/features/objects/object_tool.h"
#include "editor/features/objects/shape_object_tool.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/window/window_parts.h"

#include <QMenu>

namespace mapwright {

namespace {

void restack(Workspace& workspace, const QString& label, Restack how)
{
    const QList<ObjectRef> objects = workspace.selection().objects();
    if (workspace.longEdit(label,
                           [objects, how](Level& level) { restackObjects(level, objects, how); }) &&
        workspace.level().content<ObjectLayer>(objects.first().layer)->drawsTopDown)
        emit workspace.statusMessage(
            Tr::tr("This layer draws from top to bottom, so the order does not show. The "
                   "Inspector's Layer tab changes that."));
}

void addOrderCommands(QMenu& menu, const WindowParts& parts)
{
    Workspace& workspace = parts.context.workspace;
    const auto add = [&](Command command, Restack how) {
        command.run = [&workspace, how, label = plainName(command.text)] {
            restack(workspace, label, how);
        };
        command.isEnabled = [&workspace] { return !workspace.selection().objects().isEmpty(); };
        parts.commands.add(menu, command);
    };
    add({"object.top", Tr::tr("Raise to the &top"), {}, {"Shift+PgUp"}}, Restack::ToTop);
    add({"object.raise", Tr::tr("&Raise object"), "up", {"PgUp"}}, Restack::Raise);
    add({"object.lower", Tr::tr("&Lower object"), "down", {"PgDown"}}, Restack::Lower);
    add({"object.bottom", Tr::tr("Lower to the &bottom"), {}, {"Shift+PgDown"}}, Restack::ToBottom);
}

void addLayerMenu(QMenu& menu, Workspace& workspace)
{
    QMenu* layers = menu.addMenu(Tr::tr("&Move to layer"));
    const auto moveTo = [&workspace](int layerId) {
        const auto move = [objects = workspace.selection().objects(), layerId](Level& level) {
            return moveObjectsToLayer(level, objects, layerId);
        };
        if (const auto moved = workspace.resultOfLongEdit(Tr::tr("Move to layer"), move))
            workspace.selection().selectObjects(*moved);
    };
    QObject::connect(layers, &QMenu::aboutToShow, layers, [layers, moveTo, &workspace] {
        layers->clear();
        QList<int> ids = editableLayers(workspace.level());
        std::ranges::reverse(ids);
        for (const int id : std::as_const(ids)) {
            if (workspace.level().content<ObjectLayer>(id))
                layers->addAction(withoutMnemonic(workspace.level().layer(id)->name), layers,
                                  [moveTo, id] { moveTo(id); });
        }
    });
    layers->setEnabled(false);
    workspace.on(Workspace::Selection, layers, [layers, &workspace] {
        layers->setEnabled(!workspace.selection().objects().isEmpty() && !workspace.prefab());
    });
}

} // namespace

void installObjects(const WindowParts& parts)
{
    constexpr auto everywhere = CommandScope::Everywhere;
    Workspace& workspace = parts.context.workspace;
    parts.addToolSeparator();
    parts.addTool("objects", Qt::Key_V,
                  std::make_unique<ObjectTool>(workspace, [parts] { parts.showObjectMenu(); }),
                  everywhere);
    parts.addTool("entity", Qt::Key_N, std::make_unique<EntityTool>(workspace), everywhere);
    parts.addTool("draw", Qt::Key_D, std::make_unique<ShapeObjectTool>(workspace));
    addOrderCommands(parts.menu("object"), parts);
    addLayerMenu(parts.menu("object"), workspace);
}

} // namespace mapwright
