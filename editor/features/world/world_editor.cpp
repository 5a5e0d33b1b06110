#include "editor/features/world/world_editor.h"

#include "core/base/tr.h"
#include "core/edit/world_edits.h"
#include "core/edit/world_layout.h"

namespace mapwright {

bool WorldEditor::edit(const QString& label, const std::function<void(Project&)>& change,
                       int mergeId) const
{
    return m_workspace.editProject(
        label,
        [&](Project& project) {
            if (project.world.isEmpty())
                project.world.places = proposedPlaces(project);
            change(project);
        },
        mergeId);
}

bool WorldEditor::isShown(int levelId) const
{
    return m_workspace.project().world.isEmpty() || m_workspace.project().world.contains(levelId);
}

void WorldEditor::place(int levelId, const Place& place, int mergeId) const
{
    edit(
        isShown(levelId) ? Tr::tr("Move level") : Tr::tr("Put level into the world"),
        [&](Project& project) { project.world.places[levelId] = place; }, mergeId);
}

void WorldEditor::putIn(int levelId) const
{
    edit(Tr::tr("Put level into the world"), [&](Project& project) {
        if (!project.world.contains(levelId))
            project.world.places.insert(
                levelId, placeApart(project, levelId, project.world.places.firstKey()));
    });
}

void WorldEditor::takeOut(int levelId) const
{
    edit(Tr::tr("Take level out of the world"),
         [&](Project& project) { removeFromWorld(project, levelId); });
}

void WorldEditor::changeDepth(int levelId, int steps) const
{
    edit(Tr::tr("Change depth"), [&](Project& project) {
        moveToDepth(project, levelId, project.world.places.value(levelId).depth + steps);
    });
}

void WorldEditor::toggleRole(int World::*role, int levelId) const
{
    edit(role == &World::startLevel ? Tr::tr("Set the start level") : Tr::tr("Set the exit level"),
         [&](Project& project) {
             project.world.*role = project.world.*role == levelId ? 0 : levelId;
         });
}

std::optional<WorldLink> WorldEditor::link(const LinkSpot& from, const LinkSpot& to,
                                           bool isTwoWay) const
{
    const qsizetype count = m_workspace.project().world.links.size();
    if (!edit(Tr::tr("Add link"), [&](Project& project) { addLink(project, from, to, isTwoWay); }))
        return std::nullopt;
    if (m_workspace.project().world.links.size() <= count)
        emit m_workspace.statusMessage(
            Tr::tr("The new link replaces the one that led away from there."));
    return m_workspace.project().world.links.constLast();
}

std::optional<WorldLink> WorldEditor::change(const QString& label, const WorldLink& link,
                                             const WorldLink& changed) const
{
    const qsizetype index = m_workspace.project().world.links.indexOf(link);
    return index >= 0 && edit(label, [&](Project& project) { changeLink(project, index, changed); })
               ? std::optional(changed)
               : std::nullopt;
}

void WorldEditor::remove(const WorldLink& link) const
{
    edit(Tr::tr("Delete link"), [&](Project& project) { project.world.links.removeOne(link); });
}

} // namespace mapwright
