#include "editor/ui/widgets/bindings.h"

#include "core/base/tr.h"

namespace mapwright {

Binding<Level> currentLevel(Workspace& workspace)
{
    return {[&workspace] { return workspace.level(); },
            [&workspace](const QString& label, const auto& change, int mergeId) {
                workspace.edit(label, change, mergeId);
            }};
}

Binding<Layer> currentLayer(Workspace& workspace)
{
    return {[&workspace] { return workspace.layer() ? *workspace.layer() : Layer(); },
            [&workspace](const QString& label, const auto& change, int mergeId) {
                if (workspace.layer())
                    workspace.edit(
                        label, [&](Level& level) { change(*level.layer(workspace.layerId())); },
                        mergeId);
            }};
}

Binding<MapObject> selectedObjects(Workspace& workspace)
{
    return {
        [&workspace] {
            const MapObject* first =
                findObject(workspace.level(), workspace.selection().objects().value(0));
            return first ? *first : MapObject();
        },
        [&workspace](const QString& label, const auto& change, int mergeId) {
            workspace.edit(
                label,
                [&](Level& level) { editObjects(level, workspace.selection().objects(), change); },
                mergeId);
        }};
}

Field opacityField(Workspace& workspace)
{
    return currentLayer(workspace).field(
        Tr::tr("Opacity"), [](const Layer& layer) { return qRound(layer.opacity * 100); },
        [](Layer& layer, const QVariant& value) { layer.opacity = value.toInt() / 100.0; }, {});
}

} // namespace mapwright
