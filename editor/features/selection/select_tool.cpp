#include "editor/features/selection/select_tool.h"

#include "core/edit/clip_edits.h"
#include "core/edit/object_geometry.h"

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

void SelectTool::select(QPoint cell)
{
    const auto combined = [press = m_press, before = m_before](const QRegion& cells) {
        if (press.hasControl())
            return before - cells;
        return press.hasShift() ? before + cells : cells;
    };
    if (m_kind == Kind::Rectangle) {
        workspace().selection().selectCells(combined(QRect::span(m_press.cell(), cell)));
        return;
    }
    const auto matching = [combined, level = level(), layerId = workspace().layerId(),
                           sample = m_press.cell(), onlyJoined = m_kind == Kind::Wand] {
        return combined(matchingCells(level, layerId, sample, onlyJoined));
    };
    if (const std::optional<QRegion> cells = workspace().resultOfLongWork(name(), matching))
        workspace().selection().selectCells(*cells);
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
    if (!workspace().previews().isStroking() && !m_largeOffset) {
        select(m_cell);
        return;
    }
    drop(Tr::tr("Move"));
}

bool SelectTool::cancel()
{
    if (std::exchange(m_state, State::Hovering) == State::Hovering)
        return false;
    m_largeOffset.reset();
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
    if (m_largeOffset || qint64{box.width()} * box.height() > LevelSelection::manyCells ||
        countObjectsAround(level(), box) > LevelSelection::manyObjects) {
        m_largeOffset = offset;
        for (const Turn turn : std::as_const(m_turns))
            moved = mapCells(turnInPlace(turn, moved.boundingRect()), moved);
        workspace().selection().selectResult(moved.translated(offset));
        return;
    }
    workspace().previews().replaceStroke([&](Level& draft) {
        if (!offset.isNull() || !m_turns.isEmpty())
            moved = moveCells(legend(), draft, workspace().selection().layers(), m_before, m_turns,
                              offset);
    });
    workspace().selection().selectResult(moved);
}

bool SelectTool::drop(const QString& label)
{
    const QList<Turn> turns = std::exchange(m_turns, {});
    const std::optional<QPoint> offset = std::exchange(m_largeOffset, std::nullopt);
    if (!offset) {
        workspace().previews().commitStroke(label);
        return true;
    }
    const auto move = [legend = legend(), layers = workspace().selection().layers(),
                       cells = m_before, turns, offset = *offset](Level& edited) {
        moveCells(legend, edited, layers, cells, turns, offset);
    };
    const bool isMoved =
        (!offset->isNull() || !turns.isEmpty()) && workspace().longEdit(label, move);
    if (!isMoved)
        workspace().selection().selectCells(m_before);
    return isMoved;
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
