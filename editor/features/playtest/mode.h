#pragma once

#include "editor/ui/tools/tool_box.h"

namespace mapwright {

/// A state that controls the canvas without editing, such as a walk or a preview. It ends on
/// Escape, a right click, a change of tool or level, or any change to the document but to its
/// export settings.
class Mode : public QObject {
    Q_OBJECT

public:
    bool isOn() const { return m_tool != nullptr; }
    void end();

protected:
    Mode(QWidget& canvas, Workspace& workspace, ToolBox& tools);

    Workspace& workspace() const { return m_workspace; }
    void begin();
    /// Opens another level without ending the mode.
    void moveToLevel(int levelId);

    /// These have the same meaning as in Tool.
    virtual QString name() const = 0;
    virtual QString hint() const = 0;
    virtual void paint(OverlayPainter& overlay) const = 0;
    virtual void confirm() {}
    virtual void click(QPoint) {}
    /// Called after a change that does not end the mode, but has cleared the previews.
    virtual void resume() {}
    virtual void ended() = 0;

private:
    class ModeTool;

    QWidget& m_canvas;
    Workspace& m_workspace;
    ToolBox& m_tools;
    /// Owned by the ToolBox.
    Tool* m_tool = nullptr;
    bool m_isMoving = false;
};

} // namespace mapwright
