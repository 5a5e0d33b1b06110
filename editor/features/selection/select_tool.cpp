#include "editor/features/selection/select_tool.h"

#include "core/edit/clip_edits.h"

namespace mapwright {

QString SelectTool::name() const
{
    return QStringList{Tr::tr("Rectangle select"), Tr::tr("Magic wand"),
                       Tr::tr("Select same tile")}[int(m_kind)];
}

QString SelectTool::hint() const
{
    return hintOf({Tr::tr("Shift: add"), Tr::tr("Ctrl: subtract"),
                   Tr::tr("Drag the selection: move"), Tr::tr("X, Y: flip"), Tr::tr("Z: rotate")});
}

Qt::CursorShape SelectTool::cursor() const
{
    return m_isOverSelection ? Qt::SizeAllCursor : Qt::CrossCursor;
}

QRegion SelectTool::cellsTo(QPoint cell) const
{
    if (m_kind == Kind::Rectangle)
        return QRect::span(m_press.cell(), cell);
    return matchingCells(level(), workspace().layerId(), m_press.cell(), m_kind == Kind::Wand);
}

void SelectTool::select(QPoint cell)
{
    if (m_press.hasControl())
        workspace().selection().selectCells(m_before - cellsTo(cell));
    else
        workspace().selection().selectCells(m_press.hasShift() ? m_before + cellsTo(cell)
                                                               : cellsTo(cell));
}

void SelectTool::press(const Pointer& pointer)
{
    move(pointer);
    m_press = pointer;
    m_before = workspace().selection().cells();
    m_turns.clear();
    if (pointer.isRight()) {
        workspace().selection().selectCells({});
        return;
    }
    m_state = m_isOverSelection ? State::Moving : State::Selecting;
    if (m_state == State::Selecting)
        select(m_cell);
}

void SelectTool::move(const Pointer& pointer)
{
    const bool hasMoved = std::exchange(m_cell, pointer.cell()) != pointer.cell();
    if (m_state == State::Hovering)
        m_isOverSelection = !pointer.hasShift() && !pointer.hasControl() &&
                            workspace().selection().cells().contains(m_cell);
    else if (hasMoved && m_state == State::Moving)
        carry(m_cell - m_press.cell());
    else if (hasMoved && m_kind == Kind::Rectangle)
        select(m_cell);
}

void SelectTool::release(const Pointer&)
{
    if (std::exchange(m_state, State::Hovering) != State::Moving)
        return;
    if (!workspace().previews().isStroking()) {
        select(m_cell);
        return;
    }
    drop(Tr::tr("Move"));
    if (!level().recipe.steps.isEmpty())
        emit workspace().statusMessage(
            Tr::tr("The Revert brush brings generated cells back where it was."));
}

bool SelectTool::cancel()
{
    if (std::exchange(m_state, State::Hovering) == State::Hovering)
        return false;
    workspace().previews().cancelStroke();
    workspace().selection().selectCells(m_before);
    return true;
}

void SelectTool::carry(QPoint offset)
{
    // Content that is moved outside the level would be lost.
    const QRect box = m_before.boundingRect();
    offset = {std::clamp(offset.x(), -box.left(), level().bounds().right() - box.right()),
              std::clamp(offset.y(), -box.top(), level().bounds().bottom() - box.bottom())};
    QRegion moved = m_before;
    workspace().previews().replaceStroke([&](Level& draft) {
        if (!offset.isNull() || !m_turns.isEmpty())
            moved = moveCells(legend(), draft, workspace().selection().layers(), m_before, m_turns,
                              offset);
    });
    workspace().selection().selectResult(moved);
}

void SelectTool::drop(const QString& label)
{
    m_turns.clear();
    workspace().previews().commitStroke(label);
}

bool SelectTool::nudge(QPoint step)
{
    m_before = workspace().selection().cells();
    if (m_before.isEmpty())
        return false;
    carry(step);
    drop(Tr::tr("Move"));
    return true;
}

void SelectTool::turn(Turn turn)
{
    if (m_state == State::Selecting)
        return;
    if (m_state == State::Moving) {
        m_turns.append(turn);
        carry(m_cell - m_press.cell());
        return;
    }
    m_before = workspace().selection().cells();
    m_turns = {turn};
    carry({});
    drop(turnLabel(turn));
}

} // namespace mapwright
