#pragma once

#include "editor/ui/tools/tool.h"

namespace mapwright {

/// Adds, selects, moves and removes the open prefab's sockets.
class SocketTool : public Tool {
public:
    /// Calls `selected` whenever the selection changes.
    SocketTool(Workspace& workspace, std::function<void()> selected);

    QString name() const override { return Tr::tr("Sockets"); }
    QString hint() const override;
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void leave() override { m_offered.reset(); }
    bool cancel() override;
    void paint(OverlayPainter& overlay) const override;

    /// Returns the selected socket, or null.
    const Socket* selection() const;
    void select(std::optional<int> index);
    void changeSelection(const QString& label, const std::function<void(Socket&)>& change,
                         int mergeId);
    void removeSelection();

private:
    struct Drag {
        QPoint from;
        Socket first;
        Socket now;
    };

    std::function<void()> m_selected;
    std::optional<int> m_index;
    /// The socket that a click would add.
    std::optional<Socket> m_offered;
    /// The drag in progress. It moves the selected socket, or draws a new one if none is selected.
    std::optional<Drag> m_drag;
};

} // namespace mapwright
