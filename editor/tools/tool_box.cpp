#include "editor/tools/tool_box.h"

#include "editor/tools/area_tools.h"
#include "editor/tools/brush_tools.h"
#include "editor/tools/entity_tool.h"
#include "editor/tools/object_tool.h"
#include "editor/tools/select_tool.h"
#include "editor/tools/shape_object_tool.h"

namespace mapwright {

ToolBox::ToolBox(Workspace& workspace) : m_workspace(workspace)
{

    using enum SelectTool::Kind;
    add("terrain", Qt::Key_T, std::make_unique<TerrainTool>(workspace));
    add("stamp", Qt::Key_B, std::make_unique<StampTool>(workspace));
    add("fill", Qt::Key_F, std::make_unique<FillTool>(workspace));
    add("shapes", Qt::Key_P, std::make_unique<FigureTool>(workspace));
    add("eraser", Qt::Key_E, std::make_unique<EraserTool>(workspace));
    add("revert", Qt::Key_G, std::make_unique<RevertTool>(workspace));
    add("picker", Qt::Key_I, std::make_unique<PickerTool>(workspace));
    add("select", Qt::Key_R, std::make_unique<SelectTool>(workspace, Rectangle));
    add("wand", Qt::Key_W, std::make_unique<SelectTool>(workspace, Wand));
    add("same", Qt::Key_S, std::make_unique<SelectTool>(workspace, SameTile));
    add("objects", Qt::Key_V, std::make_unique<ObjectTool>(workspace));
    add("entity", Qt::Key_N, std::make_unique<EntityTool>(workspace));
    add("draw", Qt::Key_D, std::make_unique<ShapeObjectTool>(workspace));
    m_chosenId = m_entries.front().id;
    m_current = m_entries.front().tool.get();

    workspace.on(Workspace::InkChoice, this, [this] { followInk(); });
    workspace.on(Workspace::Options, this, [this] { emit changed(); });
    workspace.on(Workspace::CurrentLevel, this, [this] {
        // A paste floats on, since carrying it to another level is what it is for.
        if (!dynamic_cast<PasteTool*>(m_current))
            m_current->cancel();
    });
}

void ToolBox::add(const QString& id, Qt::Key key, std::unique_ptr<Tool> tool)
{
    m_entries.push_back({id, key, std::move(tool)});
}

void ToolBox::choose(const QString& id)
{
    m_chosenId = id;
    activate(*findBy(m_entries, &Entry::id, id)->tool);
    emit chosen(id);
}

void ToolBox::runErrand(std::unique_ptr<ErrandTool> errand)
{
    errand->whenDone([this] { choose(m_chosenId); });
    activate(*errand);
    m_errand = std::move(errand);
}

void ToolBox::activate(Tool& tool)
{
    Tool* const previous = std::exchange(m_current, &tool);
    if (previous != &tool && previous != m_errand.get()) {
        previous->cancel();
        previous->leave();
    }
    m_workspace.hideGhost();
    if (!tool.worksOnObjects())
        m_workspace.selectObjects({});
    emit changed();
}

void ToolBox::followInk()
{
    // In the order of Ink.
    const QStringList usualTools{"terrain", "stamp", "entity"};
    if (m_current->takes(m_workspace.ink()))
        emit changed();
    else
        choose(usualTools[int(m_workspace.ink())]);
}

} // namespace mapwright
