#pragma once

#include "editor/tools/tool.h"

namespace mapwright {

/// A tool that stands in for the chosen one until its one job is done or called off.
class ErrandTool : public Tool {
public:
    using Tool::Tool;

    void whenDone(std::function<void()> done) { m_done = std::move(done); }

    void press(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool cancel() override;

protected:
    /// Says whether the job is done.
    virtual bool click(const Pointer& pointer) = 0;

private:
    std::function<void()> m_done;
    bool m_isPressed = false;
};

/// Floats a clip under the pointer until a click puts it down.
class PasteTool : public ErrandTool {
public:
    PasteTool(Workspace& workspace, Clip clip) : ErrandTool(workspace), m_clip(std::move(clip)) {}

    QString name() const override { return Tr::tr("Paste"); }
    QString hint() const override;
    bool worksOnObjects() const override { return true; }
    Qt::CursorShape cursor() const override { return Qt::SizeAllCursor; }
    void move(const Pointer& pointer) override;
    void leave() override {}
    bool canTurn() const override { return true; }
    void turn(Turn turn) override;
    void paint(OverlayPainter& overlay) const override;

protected:
    bool click(const Pointer& pointer) override;

private:
    QPoint corner() const;
    void preview();

    Clip m_clip;
    QPoint m_cell = level().bounds().center();
};

/// Asks for a click on an object.
class TargetTool : public ErrandTool {
public:
    using Receiver = std::function<void(const ObjectRef&)>;

    TargetTool(Workspace& workspace, Receiver receiver)
        : ErrandTool(workspace), m_receiver(std::move(receiver))
    {
    }

    QString name() const override { return Tr::tr("Choose an object"); }
    QString hint() const override;
    bool worksOnObjects() const override { return true; }
    Qt::CursorShape cursor() const override { return Qt::PointingHandCursor; }
    void move(const Pointer& pointer) override;
    void paint(OverlayPainter& overlay) const override;

protected:
    bool click(const Pointer& pointer) override;

private:
    Receiver m_receiver;
    std::optional<ObjectRef> m_hovered;
};

} // namespace mapwright
