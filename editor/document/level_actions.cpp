#include "editor/document/level_actions.h"

#include "core/base/tr.h"

namespace mapwright {

void addAndShow(Workspace& workspace, const QString& label, const Level& level, int mergeId)
{
    const int id = nextIdIn(workspace.project().levels);
    workspace.document().edit(
        label, EditTarget::level(id), [&](Project& project) { project.addLevel(level); }, mergeId);
    workspace.setLevel(id);
}

void addAndGenerate(Workspace& workspace, Regenerator& regenerator, const Level& level,
                    const LevelPlacer& place)
{
    const int mergeId = Document::newMergeId();
    const QString label = Tr::tr("New level");
    addAndShow(workspace, label, level, mergeId);
    if (place)
        workspace.editProject(
            label, [&](Project& project) { place(project, workspace.level().id); }, mergeId);
    if (!level.recipe.steps.isEmpty())
        regenerator.run(label, regenerator.plan(), mergeId);
}

void addAndGenerateWorld(Workspace& workspace, Regenerator& regenerator, const Preset& preset,
                         const GeneratorRegistry& generators, quint64 seed)
{
    const int mergeId = Document::newMergeId();
    const QString label = Tr::tr("New world");
    const int firstId = nextIdIn(workspace.project().levels);
    QList<int> ids;
    workspace.document().edit(
        label, EditTarget::level(firstId),
        [&](Project& project) { ids = addPresetWorld(project, preset, generators); }, mergeId);
    workspace.setLevel(firstId);
    regenerator.runAll(label, ids, seed, mergeId);
}

void goToObject(Workspace& workspace, const LevelObject& object)
{
    workspace.setLevel(object.level);
    if (const MapObject* found = findObject(workspace.level(), object.ref)) {
        const QPoint cell = found->cell();
        workspace.selection().selectObjects({object.ref});
        emit workspace.jumpRequested(cell);
    }
}

void addAndChoose(Workspace& workspace, const QString& label, const std::function<int(Level&)>& add)
{
    int id = 0;
    workspace.edit(label, [&](Level& level) { id = add(level); });
    workspace.setLayer(id);
}

} // namespace mapwright
