#include "editor/features/templates/template_tool.h"

#include "core/edit/layer_edits.h"
#include "core/edit/object_edits.h"
#include "core/edit/object_view.h"
#include "core/edit/templates.h"
#include "editor/ui/tools/snapping.h"

namespace mapwright {

QString TemplateTool::hint() const
{
    return hintOf({Tr::tr("Click: place"), Tr::tr("Shift-click: place and continue"),
                   Tr::tr("Ctrl: toggle snapping"), Tr::tr("Esc: cancel")});
}

ObjectRef TemplateTool::place(Level& draft, const Pointer& pointer) const
{
    const Project& project = workspace().project();
    const int layerId = layerToEdit(draft, Layer::Kind::Object, workspace().layerId());
    const QPointF anchor = Snapping(settings(), draft, pointer.hasControl())
                               .point(pointer.at - ObjectView(draft, layerId).shift());
    useTemplate(project, draft, m_template);
    return addObject(legend(), draft, layerId, instanceOf(project, draft, m_template, anchor));
}

void TemplateTool::move(const Pointer& pointer)
{
    workspace().previews().showGhost([&](Level& ghost) { place(ghost, pointer); });
}

bool TemplateTool::click(const Pointer& pointer)
{
    ObjectRef placed;
    if (!workspace().edit(name(), [&](Level& edited) { placed = place(edited, pointer); }))
        return false;
    workspace().setLayer(placed.layer);
    if (pointer.hasShift())
        return false;
    workspace().selection().selectObjects({placed});
    return true;
}

} // namespace mapwright
