#pragma once

#include "core/model/object_ref.h"
#include "editor/document/background_job.h"

#include <QRegion>

namespace mapwright {

class Workspace;
struct ObjectSummary;

/// The selected cells or objects of the open level. Each change is reported as
/// Workspace::Selection.
class LevelSelection {
public:
    /// More objects than this are looked up only in the background. For a moment after an edit,
    /// such a selection may still name objects that are gone.
    static constexpr qsizetype manyObjects = 1000;
    /// Of an area with more cells than this, only the outline follows the pointer.
    static constexpr qint64 manyCells = qint64{256} * 256;

    explicit LevelSelection(Workspace& workspace);

    const QRegion& cells() const { return m_cells; }
    const QList<ObjectRef>& objects() const { return m_objects; }
    bool hasManyObjects() const { return m_objects.size() > manyObjects; }
    /// Returns null unless many objects are selected, and while they are being looked up.
    const ObjectSummary* summary() const { return m_summary.get(); }
    /// Returns the ids of the layers that the selected cells are in.
    QList<int> layers() const;

    void selectCells(const QRegion& cells);
    /// Selects the cells that an edit has just filled. Undoing the edit clears this selection.
    void selectResult(const QRegion& cells);
    void selectObjects(const QList<ObjectRef>& objects);

    /// While many objects are dragged, only their marks move, by this many cells.
    QPointF dragShift() const { return m_dragShift; }
    void setDragShift(QPointF shift) { m_dragShift = shift; }

private:
    // The workspace calls these after a document change, and emits one signal for all of them.
    friend class Workspace;
    void clear();
    void clearObjects();
    /// These two return whether the selection has changed.
    bool dropResult();
    bool dropDeleted();
    void summarise();

    Workspace& m_workspace;
    QRegion m_cells;
    bool m_areCellsAResult = false;
    QList<ObjectRef> m_objects;
    QPointF m_dragShift;
    std::shared_ptr<const ObjectSummary> m_summary;
    BackgroundJob<std::shared_ptr<const ObjectSummary>> m_job;
};

} // namespace mapwright
