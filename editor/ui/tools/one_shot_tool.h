#pragma once

#include "editor/ui/tools/tool.h"

namespace mapwright {

/// A tool that replaces the selected tool until its single task is finished or cancelled.
class OneShotTool : public Tool {
public:
    using Tool::Tool;

    void whenDone(std::function<void()> done) { m_done = std::move(done); }

    void press(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool cancel() override;

protected:
    /// Handles a click, and returns whether the task is finished.
    virtual bool click(const Pointer& pointer) = 0;

private:
    std::function<void()> m_done;
    bool m_isPressed = false;
};

} // namespace mapwright
