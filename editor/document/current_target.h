#pragma once

#include "editor/document/document.h"

namespace mapwright {

/// Tracks which level or prefab is open, through edits, undo and loading. An open prefab is shown
/// as a level (see core/prefabs/prefab_level.h), so that every tool works on it.
class CurrentTarget {
public:
    explicit CurrentTarget(const Document& document) : m_document(document) {}

    EditTarget target() const { return m_target; }
    /// Returns the open level or the open prefab as a level. Returns an empty level if neither is
    /// open.
    const Level& level() const { return m_target.isPrefab() ? m_prefabLevel : homeLevel(); }
    /// Returns the open level, or while a prefab is open, the level to go back to.
    const Level& homeLevel() const;
    /// Returns the open prefab, or null.
    const Prefab* prefab() const;
    /// Returns the prefab as a level, with the theme and tile size of the home level if that has
    /// the same view.
    Level levelFor(const Prefab& prefab) const;

    bool exists(EditTarget target) const;
    /// Returns `wanted` if it exists, and otherwise the target to open after a document change.
    EditTarget existingOr(EditTarget wanted) const;
    /// Opens `target`, and returns whether it differs from the previous target.
    bool open(EditTarget target);
    /// Clears all state, for use with another project.
    void reset();

    /// Stores the prefab's edited level, so that its entities keep their ids.
    void setPrefabLevel(Level prefabLevel) { m_prefabLevel = std::move(prefabLevel); }
    /// Rebuilds the prefab's level if it no longer matches the open prefab. Returns true if it was
    /// rebuilt.
    bool updatePrefabLevel();

private:
    const Project& project() const { return m_document.project(); }

    const Document& m_document;
    EditTarget m_target;
    int m_homeLevelId = 0;
    /// The target to open if the open prefab disappears, for example when adding it is undone.
    EditTarget m_previous;
    Level m_prefabLevel;
    /// The prefab that `m_prefabLevel` was made for.
    EditTarget m_prefabLevelTarget;
};

} // namespace mapwright
