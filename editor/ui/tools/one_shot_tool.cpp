#include "editor/ui/tools/one_shot_tool.h"

namespace mapwright {

void OneShotTool::press(const Pointer&)
{
    m_isPressed = true;
}

void OneShotTool::release(const Pointer& pointer)
{
    if (std::exchange(m_isPressed, false) && (pointer.isRight() || click(pointer)))
        m_done();
}

bool OneShotTool::cancel()
{
    m_done();
    return true;
}

} // namespace mapwright
