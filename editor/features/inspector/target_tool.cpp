#include "editor/features/inspector/target_tool.h"

#include "core/edit/object_edits.h"
#include "core/edit/object_geometry.h"
#include "core/edit/object_view.h"

namespace mapwright {

QString TargetTool::hint() const
{
    return hintOf(
        {Tr::tr("Click the object to refer to, in this level or another"), Tr::tr("Esc: cancel")});
}

void TargetTool::move(const Pointer& pointer)
{
    m_hovered = objectAt(legend(), level(), pointer.at, pointer.reach());
}

bool TargetTool::click(const Pointer&)
{
    if (m_hovered)
        m_receiver(*m_hovered);
    return m_hovered.has_value();
}

void TargetTool::paint(OverlayPainter& overlay) const
{
    const MapObject* target = m_hovered ? findObject(level(), *m_hovered) : nullptr;
    if (!target)
        return;
    overlay.path(ObjectView(level(), m_hovered->layer).outline(*target), Qt::white);
    for (const MapObject* source : findObjects(level(), workspace().selection().objects())) {
        if (source)
            overlay.arrow(centreOf(*source), centreOf(*target), Qt::white);
    }
}

} // namespace mapwright
