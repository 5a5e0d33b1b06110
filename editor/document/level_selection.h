#pragma once

#include "core/model/object_ref.h"

#include <QRegion>

namespace mapwright {

class Workspace;

/// The selected cells or objects of the open level. Each change is reported as
/// Workspace::Selection.
class LevelSelection {
public:
    explicit LevelSelection(Workspace& workspace) : m_workspace(workspace) {}

    const QRegion& cells() const { return m_cells; }
    const QList<ObjectRef>& objects() const { return m_objects; }
    /// Returns the ids of the layers that the selected cells are in.
    QList<int> layers() const;

    void selectCells(const QRegion& cells);
    /// Selects the cells that an edit has just filled. Undoing the edit clears this selection.
    void selectResult(const QRegion& cells);
    void selectObjects(const QList<ObjectRef>& objects);

private:
    // The workspace calls these after a document change, and emits one signal for all of them.
    friend class Workspace;
    void clear();
    void clearObjects() { m_objects.clear(); }
    /// These two return whether the selection has changed.
    bool dropResult();
    bool dropDeleted();

    Workspace& m_workspace;
    QRegion m_cells;
    bool m_areCellsAResult = false;
    QList<ObjectRef> m_objects;
};

} // namespace mapwright
