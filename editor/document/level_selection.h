#pragma once

#include "core/model/object_ref.h"

#include <QRegion>

namespace mapwright {

class Workspace;

/// The selected cells or objects of the open level. Each change is a Workspace::Selection.
class LevelSelection {
public:
    explicit LevelSelection(Workspace& workspace) : m_workspace(workspace) {}

    const QRegion& cells() const { return m_cells; }
    const QList<ObjectRef>& objects() const { return m_objects; }
    /// Returns the ids of the layers that the selected cells are in.
    QList<int> layers() const;

    void selectCells(const QRegion& cells);
    /// Selects where an edit has just put something, until that is undone.
    void selectResult(const QRegion& cells);
    void selectObjects(const QList<ObjectRef>& objects);

private:
    // The workspace calls these while it follows the document, and sends one signal for all.
    friend class Workspace;
    void clear();
    void clearObjects() { m_objects.clear(); }
    /// These two return whether the selection has changed.
    bool dropResult();
    bool dropWhatIsGone();

    Workspace& m_workspace;
    QRegion m_cells;
    bool m_areCellsAResult = false;
    QList<ObjectRef> m_objects;
};

} // namespace mapwright
