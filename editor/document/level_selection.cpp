#include "editor/document/level_selection.h"

#include "core/edit/layer_edits.h"
#include "core/edit/object_edits.h"
#include "core/edit/object_summary.h"
#include "editor/document/workspace.h"

namespace mapwright {

LevelSelection::LevelSelection(Workspace& workspace)
    : m_workspace(workspace),
      m_job(
          [this](const auto& outcome) {
              m_objects = outcome.result ? outcome.result->objects : QList<ObjectRef>();
              m_summary = hasManyObjects() ? outcome.result : nullptr;
              emit m_workspace.changed(Workspace::Selection);
          },
          LongWork::pool())
{
}

QList<int> LevelSelection::layers() const
{
    QList<int> ids = editableLayers(m_workspace.level());
    if (!m_workspace.options().selectsAllLayers)
        ids.removeIf([this](int id) { return id != m_workspace.layerId(); });
    return ids;
}

void LevelSelection::selectCells(const QRegion& cells)
{
    m_cells = cells & m_workspace.level().bounds();
    m_areCellsAResult = false;
    clearObjects();
    emit m_workspace.changed(Workspace::Selection);
}

void LevelSelection::selectResult(const QRegion& cells)
{
    selectCells(cells);
    m_areCellsAResult = true;
}

void LevelSelection::selectObjects(const QList<ObjectRef>& objects)
{
    if (std::exchange(m_objects, objects) == objects)
        return;
    summarise();
    emit m_workspace.changed(Workspace::Selection);
}

void LevelSelection::summarise()
{
    m_summary.reset();
    m_job.cancel();
    if (hasManyObjects())
        m_job.start([level = m_workspace.level(), objects = m_objects](const StopToken& stop) {
            return std::make_shared<const ObjectSummary>(ObjectSummary::of(level, objects, stop));
        });
}

void LevelSelection::clearObjects()
{
    m_objects.clear();
    summarise();
}

void LevelSelection::clear()
{
    m_cells = {};
    clearObjects();
}

bool LevelSelection::dropResult()
{
    return m_areCellsAResult && !std::exchange(m_cells, {}).isEmpty();
}

bool LevelSelection::dropDeleted()
{
    const Level& level = m_workspace.level();
    m_cells &= level.bounds();
    const QList<int> editable = editableLayers(level);
    const qsizetype count = m_objects.size();
    m_objects.removeIf([&](const ObjectRef& ref) { return !editable.contains(ref.layer); });
    summarise();
    if (!hasManyObjects()) {
        QList<ObjectRef> kept;
        for (auto ref = m_objects.cbegin();
             const MapObject* object : findObjects(level, m_objects)) {
            if (object)
                kept.append(*ref);
            ++ref;
        }
        m_objects = kept;
    }
    return m_objects.size() != count;
}

} // namespace mapwright
