#pragma once

#include "editor/ui/tools/tool_box.h"

namespace mapwright {

/// Something that takes over the canvas without editing, such as a walk or a preview. Escape, a
/// right click, another tool, another level and any change of the document all end it.
class Mode : public QObject {
    Q_OBJECT

public:
    bool isOn() const { return m_tool != nullptr; }
    void end();

protected:
    Mode(QWidget& canvas, Workspace& workspace, ToolBox& tools);

    Workspace& workspace() const { return m_workspace; }
    void begin();

    /// As those of a Tool.
    virtual QString name() const = 0;
    virtual QString hint() const = 0;
    virtual void paint(OverlayPainter& overlay) const = 0;
    virtual void confirm() {}
    virtual void click(QPoint) {}
    virtual void ended() = 0;

private:
    class StandIn;

    QWidget& m_canvas;
    Workspace& m_workspace;
    ToolBox& m_tools;
    /// The tool box owns it.
    Tool* m_tool = nullptr;
};

} // namespace mapwright
