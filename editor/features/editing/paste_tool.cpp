#include "editor/features/editing/paste_tool.h"

#include "core/edit/clip_edits.h"

namespace mapwright {

QString PasteTool::hint() const
{
    return hintOf({Tr::tr("Click: paste"), Tr::tr("Shift-click: paste and continue"),
                   Tr::tr("X, Y: flip"), Tr::tr("Z: rotate"), Tr::tr("Esc: cancel")});
}

QPoint PasteTool::corner() const
{
    return m_cell - QPoint((m_clip.size().width() - 1) / 2, (m_clip.size().height() - 1) / 2);
}

void PasteTool::preview()
{
    workspace().previews().showGhost(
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
    workspace().selection().selectResult(isPasted ? m_clip.cells.translated(corner()) : QRegion());
    if (isPasted && std::ranges::all_of(m_clip.layers,
                                        [](const Layer& part) { return part.as<ObjectLayer>(); })) {
        workspace().selection().selectCells({});
        workspace().selection().selectObjects(objects);
    }
    return isPasted && !pointer.hasShift();
}

void PasteTool::paint(OverlayPainter& overlay) const
{
    overlay.outline(m_clip.cells.translated(corner()), OverlayPainter::accent);
}

} // namespace mapwright
