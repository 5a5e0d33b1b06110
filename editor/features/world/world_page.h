#pragma once

#include "editor/features/world/world_view.h"
#include "editor/ui/window/window_parts.h"

namespace mapwright {

/// The world view with its buttons and its tray. While it is open it takes the place of the canvas,
/// and of the current tool. Choosing a tool closes it.
class WorldPage : public QWidget {
    Q_OBJECT

public:
    WorldPage(const WindowParts& parts, LevelPictures& pictures);

    WorldView& view() const { return *m_view; }
    /// Call this once the world's commands have been added.
    void addBar();

    bool isOpen() const { return m_tool != nullptr; }
    void open();
    /// Goes back to the canvas.
    void leave();
    /// Asks for a new level, and puts it near this point of the world.
    void addLevelAt(QPointF point);

private:
    class WorldTool;

    void followTool();
    void enter(std::optional<QPointF> anchor);
    void showMenu(QPointF point);

    WindowParts m_parts;
    WorldView* m_view;
    /// Owned by the ToolBox.
    Tool* m_tool = nullptr;
};

} // namespace mapwright
