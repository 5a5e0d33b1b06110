#include "editor/ui/tools/tool_box.h"

namespace mapwright {

ToolBox::ToolBox(Workspace& workspace) : m_workspace(workspace)
{

    workspace.on(Workspace::InkChoice, this, [this] { followInk(); });
    workspace.on(Workspace::Options, this, [this] { emit changed(); });
    connect(&workspace.document(), &Document::replaced, this, [this] { m_isNewProject = true; });
    workspace.on(Workspace::CurrentLevel, this, [this] {
        if (std::exchange(m_isNewProject, false) || !m_current->survivesLevelSwitch())
            m_current->cancel();
    });
}

void ToolBox::add(const QString& id, Qt::Key key, std::unique_ptr<Tool> tool)
{
    if (!m_current) {
        m_chosenId = id;
        m_current = tool.get();
    }
    m_entries.push_back({id, key, std::move(tool)});
}

void ToolBox::choose(const QString& id)
{
    m_chosenId = id;
    activate(*findBy(m_entries, &Entry::id, id)->tool);
    emit chosen(id);
}

void ToolBox::runOneShot(std::unique_ptr<OneShotTool> oneShot)
{
    oneShot->whenDone([this] { choose(m_chosenId); });
    activate(*oneShot);
    m_oneShot = std::move(oneShot);
}

void ToolBox::activate(Tool& tool)
{
    Tool* const previous = std::exchange(m_current, &tool);
    if (previous != &tool && previous != m_oneShot.get()) {
        previous->cancel();
        previous->leave();
    }
    m_workspace.previews().hideGhost();
    if (!tool.worksOnObjects())
        m_workspace.selection().selectObjects({});
    emit changed();
}

void ToolBox::followInk()
{
    // In the order of Ink.
    const QStringList defaultTools{"terrain", "stamp", "entity"};
    if (m_current->acceptsInk(m_workspace.inks().current()))
        emit changed();
    else
        choose(defaultTools[int(m_workspace.inks().current())]);
}

} // namespace mapwright
