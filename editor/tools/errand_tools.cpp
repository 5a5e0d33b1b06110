#include "editor/tools/errand_tools.h"

#include "core/edit/clip_edits.h"
#include "core/edit/object_geometry.h"

namespace mapwright {

void ErrandTool::press(const Pointer&)
{
    m_isPressed = true;
}

void ErrandTool::release(const Pointer& pointer)
{
    if (std::exchange(m_isPressed, false) && (pointer.isRight() || click(pointer)))
        m_done();
}

bool ErrandTool::cancel()
{
    m_done();
    return true;
}

QString PasteTool::hint() const
{
    return hintOf({Tr::tr("Click: put down"), Tr::tr("Shift-click: put down and keep"),
                   Tr::tr("X, Y: flip"), Tr::tr("Z: rotate"), Tr::tr("Esc: cancel")});
}

QPoint PasteTool::corner() const
{
    return m_cell - QPoint((m_clip.size().width() - 1) / 2, (m_clip.size().height() - 1) / 2);
}

void PasteTool::preview()
{
    workspace().showGhost(
        [&](Level& ghost) { pasteClip(legend(), ghost, workspace().layerId(), m_clip, corner()); });
}

void PasteTool::move(const Pointer& pointer)
{
    m_cell = pointer.cell();
    preview();
}

void PasteTool::turn(Turn turn)
{
    m_clip = m_clip.turned(turn);
    preview();
}

bool PasteTool::click(const Pointer& pointer)
{
    QList<ObjectRef> objects;
    const bool isPasted = workspace().edit(name(), [&](Level& edited) {
        objects = pasteClip(legend(), edited, workspace().layerId(), m_clip, corner());
    });
    workspace().selectResult(isPasted ? m_clip.cells.translated(corner()) : QRegion());
    if (isPasted && std::ranges::all_of(m_clip.layers,
                                        [](const Layer& part) { return part.as<ObjectLayer>(); })) {
        workspace().selectCells({});
        workspace().selectObjects(objects);
    }
    return isPasted && !pointer.hasShift();
}

void PasteTool::paint(OverlayPainter& overlay) const
{
    overlay.outline(m_clip.cells.translated(corner()), OverlayPainter::accent);
}

QString TargetTool::hint() const
{
    return hintOf({Tr::tr("Click the object to refer to"), Tr::tr("Esc: cancel")});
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
    for (const MapObject* source : findObjects(level(), workspace().selectedObjects()))
        overlay.arrow(centreOf(*source), centreOf(*target), Qt::white);
}

} // namespace mapwright
