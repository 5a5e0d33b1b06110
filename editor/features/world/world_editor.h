#pragma once

#include "editor/document/workspace.h"
#include "editor/features/world/world_scene.h"

namespace mapwright {

/// The edits that the world view makes, each as one undo step. The first one gives a project with
/// no world the places that the view has shown.
class WorldEditor {
public:
    explicit WorldEditor(Workspace& workspace) : m_workspace(workspace) {}

    bool edit(const QString& label, const std::function<void(Project&)>& change,
              int mergeId = Document::noMerge) const;
    /// Returns whether the view shows the level, which it does for all if there is no world.
    bool isShown(int levelId) const;

    void place(int levelId, const Place& place, int mergeId = Document::noMerge) const;
    /// Puts a level that has no place beside the first that has, without touching any.
    void putIn(int levelId) const;
    void takeOut(int levelId) const;
    void changeDepth(int levelId, int steps) const;
    /// Sets World::startLevel or World::exitLevel to the level, or back to automatic if it is that.
    void toggleRole(int World::*role, int levelId) const;

    /// These two return the link as it is afterwards, or nothing if the edit was refused.
    std::optional<WorldLink> link(const LinkSpot& from, const LinkSpot& to, bool isTwoWay) const;
    std::optional<WorldLink> change(const QString& label, const WorldLink& link,
                                    const WorldLink& changed) const;
    void remove(const WorldLink& link) const;

private:
    Workspace& m_workspace;
};

} // namespace mapwright
