#include "editor/ui/tools/one_shot_tool.h"

namespace mapwright {

void ErrandTool::press(const Pointer&)
{
    m_isPressed = true;
}

void ErrandTool::release(const Pointer& pointer)
{
    if (std::exchange(m_isPressed, false) && (pointer.isRight() || click(pointer)))
        m_done();
}

bool ErrandTool::cancel()
{
    m_done();
    return true;
}

} // namespace mapwright
