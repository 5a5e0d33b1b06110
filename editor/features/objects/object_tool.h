#pragma once

#include "editor/features/objects/object_handles.h"

namespace mapwright {

/// Selects objects in every visible, unlocked layer, and moves, resizes, rotates and reshapes them.
class ObjectTool : public Tool {
public:
    /// `showMenu` is called after a right click on an object.
    ObjectTool(Workspace& workspace, std::function<void()> showMenu)
        : Tool(workspace), m_showMenu(std::move(showMenu))
    {
    }

    QString name() const override { return Tr::tr("Select objects"); }
    QString hint() const override;
    Options options() const override { return Snap; }
    bool worksOnObjects() const override { return true; }
    Qt::CursorShape cursor() const override;
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool cancel() override;
    bool nudge(QPoint step) override;
    bool canTurn() const override { return !selected().isEmpty(); }
    void turn(Turn turn) override;
    void paint(OverlayPainter& overlay) const override;

private:
    enum class State { Hovering, Pressed, Dragging };

    const QList<ObjectRef>& selected() const { return workspace().selection().objects(); }
    void hover(const Pointer& pointer);
    bool insertPoint(const Pointer& pointer);
    void removePoint(qsizetype index);
    void select(const QList<ObjectRef>& objects);
    void drag(const Pointer& pointer);
    void dragObjects(const MapObject& grabbed, const Pointer& pointer);
    /// Selects the objects in a band that has too many of them to follow the pointer.
    void selectCrowd(const QRectF& band);
    bool shiftSelection(QPointF shift);
    /// Many objects have no handles.
    QList<Handle> handlesIn(const Level& shown, double pixel) const;

    std::function<void()> m_showMenu;
    bool m_wantsMenu = false;
    State m_state = State::Hovering;
    Pointer m_press;
    /// The handle and the object under the pointer, or under it at the time of the press.
    std::optional<Handle> m_handle;
    std::optional<ObjectRef> m_object;
    QList<ObjectRef> m_before;
    QRectF m_band;
    bool m_isBandCrowded = false;
};

} // namespace mapwright
