#pragma once

#include "core/base/tr.h"
#include "editor/document/workspace.h"
#include "editor/ui/widgets/overlay_painter.h"

#include <QtMath>

namespace mapwright {

/// The mouse, in cells.
struct Pointer {
    /// In the coordinates of an object's `position`.
    QPointF at;
    /// Differs from `at` on a staggered or hexagonal level, and on a layer with an offset.
    QPoint cellUnder;
    /// The width of a screen pixel.
    double pixel = 1;
    Qt::KeyboardModifiers modifiers;
    /// The one last pressed.
    Qt::MouseButton button = Qt::NoButton;
    bool isDoubleClick = false;

    QPoint cell() const { return cellUnder; }
    bool isRight() const { return button == Qt::RightButton; }
    bool hasShift() const { return modifiers.testFlag(Qt::ShiftModifier); }
    bool hasControl() const { return modifiers.testFlag(Qt::ControlModifier); }
    bool hasAlt() const { return modifiers.testFlag(Qt::AltModifier); }
    /// How near counts as on something.
    double reach() const { return 5 * pixel; }
};

/// Turns pointer input into edits. A drag is a stroke of the workspace, so it is one undo step.
/// release() may come without press(), after a cancel or a change of tool.
class Tool {
public:
    /// The ToolOptions that a tool heeds.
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
    /// What its buttons and modifiers do, for the status bar.
    virtual QString hint() const = 0;
    virtual Options options() const { return {}; }
    virtual bool takes(Ink) const { return false; }
    virtual bool worksOnObjects() const { return false; }
    virtual Qt::CursorShape cursor() const { return Qt::ArrowCursor; }

    virtual void press(const Pointer& pointer) = 0;
    /// With a button down or not.
    virtual void move(const Pointer& pointer) = 0;
    virtual void release(const Pointer&) {}
    virtual void leave() { workspace().previews().hideGhost(); }
    /// Drops what is in progress, and says whether there was anything.
    virtual bool cancel() { return false; }
    /// Whether what is in progress goes on in another level, in place of being cancelled.
    virtual bool survivesLevelSwitch() const { return false; }
    /// Takes back the last step of what is in progress, before undo reaches the document.
    virtual bool canStepBack() const { return false; }
    virtual void stepBack() {}
    /// The Enter key.
    virtual void confirm() {}
    /// An arrow key. Says whether it was used.
    virtual bool nudge(QPoint) { return false; }
    /// Whether it has a stamp, a selection or a clip to flip and rotate.
    virtual bool canTurn() const { return false; }
    virtual void turn(Turn) {}
    virtual void paint(OverlayPainter&) const {}
    /// Whether it points and paints on the cells of the checks, and not those of the current layer.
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
