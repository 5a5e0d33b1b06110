#include "editor/ui/tools/brush_tool.h"

#include "core/grid/shapes.h"

namespace mapwright {

QString BrushTool::hint() const
{
    return hintOf(QStringList(Tr::tr("Shift-click: line")) + pickHints());
}

QRegion BrushTool::trail(QPoint from, QPoint to) const
{
    return shapes::stroke(shapes::brush(settings().size, settings().isRound), from, to);
}

QRegion BrushTool::hoverCells(const Pointer& pointer)
{
    const QPoint from = pointer.hasShift() ? m_last.value_or(pointer.cell()) : pointer.cell();
    startAt(from);
    return trail(from, pointer.cell());
}

QRegion BrushTool::begin(const Pointer& pointer)
{
    extend(hoverCells(pointer));
    m_last = pointer.cell();
    return trail(pointer.cell(), pointer.cell());
}

QRegion BrushTool::drag(const Pointer& pointer)
{
    const QPoint cell = pointer.cell();
    if (const QPoint from = std::exchange(m_last, cell).value_or(cell); from != cell)
        extend(trail(from, cell));
    return trail(cell, cell);
}

} // namespace mapwright
