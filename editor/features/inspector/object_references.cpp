#include "editor/features/inspector/object_references.h"

#include "core/edit/object_edits.h"
#include "editor/document/level_actions.h"
#include "editor/features/inspector/target_tool.h"
#include "editor/ui/window/context.h"
#include <memory>

namespace mapwright {

namespace {

QString describeReference(const Workspace& workspace, Reference reference)
{
    const std::optional<LevelObject> target =
        findReferenced(workspace.project(), workspace.level(), reference);
    if (!target)
        return reference.object == 0 ? Tr::tr("Choose…") : Tr::tr("Deleted");
    const Level& level =
        reference.level == 0 ? workspace.level() : *workspace.project().level(reference.level);
    const MapObject& object = *findObject(level, target->ref);
    const QString name =
        QString("#%1 ").arg(object.id) + (object.name.isEmpty() ? object.type : object.name);
    return reference.level == 0 ? name : Tr::tr("%1: %2").arg(level.name, name);
}

void chooseReference(Context& context, const Field& field)
{
    Workspace& workspace = context.workspace;
    const auto take = [&workspace, field, home = workspace.target(), layerId = workspace.layerId(),
                       owners = workspace.selection().objects()](const ObjectRef& target) {
        // Convert a generated object to paint first, so that its id survives a reroll.
        const int mergeId = Document::newMergeId();
        const QString label = Tr::tr("Change property");
        Reference reference;
        const auto giveId = [&](Level& level) {
            reference.object = objectToEdit(level, target).id;
        };
        if (workspace.target() == home) {
            workspace.edit(label, giveId, mergeId);
        } else {
            // The field belongs to what was selected at home, which an undo may have removed.
            reference.level = workspace.level().id;
            workspace.open(home);
            if (workspace.target() != home ||
                findObjects(workspace.level(), owners).contains(nullptr))
                return;
            workspace.setLayer(layerId);
            if (!owners.isEmpty())
                workspace.selection().selectObjects(owners);
            workspace.attempt([&] {
                workspace.document().edit(
                    label, home, [&](Project& project) { giveId(*project.level(reference.level)); },
                    mergeId);
            });
        }
        if (reference.object != 0)
            field.set(QVariant::fromValue(reference), mergeId);
    };
    context.tools.runOneShot(std::make_unique<TargetTool>(workspace, take));
}

} // namespace

void addReferenceCallbacks(PropertyOwner& owner, Context& context)
{
    Workspace& workspace = context.workspace;
    owner.describeObject = [&workspace](Reference reference) {
        return describeReference(workspace, reference);
    };
    owner.chooseObject = [&context](const Field& field) { chooseReference(context, field); };
    owner.showObject = [&context, &workspace](Reference reference) {
        const std::optional<LevelObject> target =
            findReferenced(workspace.project(), workspace.level(), reference);
        if (!target) {
            emit workspace.statusMessage(Tr::tr("The reference leads to no object."));
            return;
        }
        context.tools.choose("objects");
        goToObject(workspace, *target);
    };
}

} // namespace mapwright
