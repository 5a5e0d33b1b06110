#pragma once

#include "editor/document/document.h"

namespace mapwright {

/// Tracks which level or prefab is open, through edits, undo and loading. An open prefab is shown
/// as a level, its *sheet* (see core/prefabs/sheet.h), so that every tool works on it.
class CurrentTarget {
public:
    explicit CurrentTarget(const Document& document) : m_document(document) {}

    EditTarget target() const { return m_target; }
    /// Returns the open level or the open prefab's sheet. Returns an empty level if neither is
    /// open.
    const Level& level() const { return m_target.isPrefab() ? m_sheet : homeLevel(); }
    /// Returns the open level, or while a prefab is open, the level to go back to.
    const Level& homeLevel() const;
    /// Returns the open prefab, or null.
    const Prefab* prefab() const;
    /// Returns the prefab as a level, with the theme and tile size of the home level.
    Level sheetFor(const Prefab& prefab) const;

    bool exists(EditTarget target) const;
    /// Returns `wanted` if it exists, and otherwise the target to open after a document change.
    EditTarget existingOr(EditTarget wanted) const;
    /// Opens `target`, and returns whether it differs from the previous target.
    bool open(EditTarget target);
    /// Clears all state, for use with another project.
    void reset();

    /// Stores an edited sheet, so that its entities keep their ids.
    void setSheet(Level sheet) { m_sheet = std::move(sheet); }
    /// Rebuilds the sheet if it no longer matches the open prefab. Returns true if it was rebuilt.
    bool updateSheet();

private:
    const Project& project() const { return m_document.project(); }

    const Document& m_document;
    EditTarget m_target;
    int m_homeLevelId = 0;
    /// The target to open if the open prefab disappears, for example when adding it is undone.
    EditTarget m_previous;
    Level m_sheet;
    /// The prefab that `m_sheet` was made for.
    EditTarget m_sheetTarget;
};

} // namespace mapwright
