#pragma once

#include "core/base/tr.h"
#include "editor/document/workspace.h"
#include "editor/ui/widgets/overlay_painter.h"

#include <QtMath>

namespace mapwright {

/// The state of the mouse. Positions and distances are in cells.
struct Pointer {
    /// The position, in the coordinates of an object's `position`.
    QPointF at;
    /// The cell under the pointer. It differs from `at` on a staggered or hexagonal level, and on a
    /// layer with an offset.
    QPoint cellUnder;
    /// The width of a screen pixel.
    double pixel = 1;
    Qt::KeyboardModifiers modifiers;
    /// The button that was pressed last.
    Qt::MouseButton button = Qt::NoButton;
    bool isDoubleClick = false;

    QPoint cell() const { return cellUnder; }
    bool isRight() const { return button == Qt::RightButton; }
    bool hasShift() const { return modifiers.testFlag(Qt::ShiftModifier); }
    bool hasControl() const { return modifiers.testFlag(Qt::ControlModifier); }
    bool hasAlt() const { return modifiers.testFlag(Qt::AltModifier); }
    /// Returns the maximum distance at which the pointer counts as being on something.
    double reach() const { return 5 * pixel; }
};

/// Turns pointer input into edits. A drag is a stroke of the workspace, so it is one undo step.
/// release() may be called without press(), after a cancel or a change of tool.
class Tool {
public:
    /// The ToolOptions that a tool uses.
    enum Option {
        Size = 1 << 0,
        Symmetry = 1 << 1,
        Density = 1 << 2,
        Tiles = 1 << 3,
        KeepGround = 1 << 4,
        DrawnShape = 1 << 5,
        AllLayers = 1 << 6,
        ObjectShape = 1 << 7,
        Snap = 1 << 8,
    };
    Q_DECLARE_FLAGS(Options, Option)

    explicit Tool(Workspace& workspace) : m_workspace(workspace) {}
    Q_DISABLE_COPY_MOVE(Tool)
    virtual ~Tool() = default;

    virtual QString name() const = 0;
    /// Returns the status bar text that describes the tool's buttons and modifiers.
    virtual QString hint() const = 0;
    virtual Options options() const { return {}; }
    virtual bool acceptsInk(Ink) const { return false; }
    virtual bool worksOnObjects() const { return false; }
    virtual Qt::CursorShape cursor() const { return Qt::ArrowCursor; }

    virtual void press(const Pointer& pointer) = 0;
    /// Handles a pointer move, whether or not a button is down.
    virtual void move(const Pointer& pointer) = 0;
    virtual void release(const Pointer&) {}
    virtual void leave() { workspace().previews().hideGhost(); }
    /// Cancels the action in progress, and returns whether there was one.
    virtual bool cancel() { return false; }
    /// Returns whether the action in progress continues in another level instead of being
    /// cancelled.
    virtual bool survivesLevelSwitch() const { return false; }
    /// Returns whether the action in progress has a step to undo. If so, undo calls stepBack()
    /// instead of changing the document.
    virtual bool canStepBack() const { return false; }
    virtual void stepBack() {}
    /// Handles the Enter key.
    virtual void confirm() {}
    /// Handles an arrow key, and returns whether it was used.
    virtual bool nudge(QPoint) { return false; }
    /// Returns whether the tool has a stamp, a selection or a clip to flip and rotate.
    virtual bool canTurn() const { return false; }
    virtual void turn(Turn) {}
    virtual void paint(OverlayPainter&) const {}
    /// Returns whether the tool works on the cells that the checks use, instead of the current
    /// layer's.
    virtual bool usesCheckedCells() const { return false; }

protected:
    Workspace& workspace() const { return m_workspace; }
    const Legend& legend() const { return m_workspace.legend(); }
    const Level& level() const { return m_workspace.level(); }
    const ToolOptions& settings() const { return m_workspace.options(); }

private:
    Workspace& m_workspace;
};

Q_DECLARE_OPERATORS_FOR_FLAGS(Tool::Options)

/// Joins the parts of a hint.
inline QString hintOf(const QStringList& parts)
{
    return parts.join(u"  ·  ");
}

inline QString turnLabel(Turn turn)
{
    return turn == Turn::FlipX || turn == Turn::FlipY ? Tr::tr("Flip") : Tr::tr("Rotate");
}

} // namespace mapwright
