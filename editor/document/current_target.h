#pragma once

#include "editor/document/document.h"

namespace mapwright {

/// Tracks which level or prefab is open, through edits, undo and loading. An open prefab is shown
/// as a level, its *sheet* (see core/prefabs/sheet.h), so that every tool works on it.
class CurrentTarget {
public:
    explicit CurrentTarget(const Document& document) : m_document(document) {}

    EditTarget target() const { return m_target; }
    /// Returns the open level or the open prefab's sheet. With neither, it has no cells or layers.
    const Level& level() const { return m_target.isPrefab() ? m_sheet : homeLevel(); }
    /// Returns the open level, or while a prefab is open, the level to go back to.
    const Level& homeLevel() const;
    /// Returns the open prefab, or null.
    const Prefab* prefab() const;
    /// Returns the prefab as a level, with the theme and tile size of the home level.
    Level sheetFor(const Prefab& prefab) const;

    bool exists(EditTarget target) const;
    /// Returns `wanted` if it exists, or else what should be open after the document has changed.
    EditTarget existingOr(EditTarget wanted) const;
    /// Returns whether that is another target than before.
    bool open(EditTarget target);
    /// Forgets everything, for another project.
    void reset();

    /// Keeps an edited sheet, so that its entities keep their ids.
    void setSheet(Level sheet) { m_sheet = std::move(sheet); }
    /// Makes a new sheet unless the present one still shows the open prefab. Returns whether it
    /// did.
    bool updateSheet();

private:
    const Project& project() const { return m_document.project(); }

    const Document& m_document;
    EditTarget m_target;
    int m_homeLevelId = 0;
    /// Where to go if the open prefab disappears, as when adding it is undone.
    EditTarget m_previous;
    Level m_sheet;
    /// The prefab that `m_sheet` was made for.
    EditTarget m_sheetTarget;
};

} // namespace mapwright
