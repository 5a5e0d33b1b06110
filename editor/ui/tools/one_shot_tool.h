#pragma once

#include "editor/ui/tools/tool.h"

namespace mapwright {

/// A tool that stands in for the chosen one until its one job is done or called off.
class OneShotTool : public Tool {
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

} // namespace mapwright
