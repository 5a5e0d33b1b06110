#include "editor/document/level_selection.h"

#include "core/edit/layer_edits.h"
#include "core/edit/object_edits.h"
#include "editor/document/workspace.h"

namespace mapwright {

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
    m_objects.clear();
    emit m_workspace.changed(Workspace::Selection);
}

void LevelSelection::selectResult(const QRegion& cells)
{
    selectCells(cells);
    m_areCellsAResult = true;
}

void LevelSelection::selectObjects(const QList<ObjectRef>& objects)
{
    if (std::exchange(m_objects, objects) != objects)
        emit m_workspace.changed(Workspace::Selection);
}

void LevelSelection::clear()
{
    m_cells = {};
    m_objects.clear();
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
    QList<ObjectRef> kept;
    for (auto ref = m_objects.cbegin(); const MapObject* object : findObjects(level, m_objects)) {
        if (object && editable.contains(ref->layer))
            kept.append(*ref);
        ++ref;
    }
    return std::exchange(m_objects, kept).size() != kept.size();
}

} // namespace mapwright
