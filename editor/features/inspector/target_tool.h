#pragma once

#include "editor/ui/tools/one_shot_tool.h"

namespace mapwright {

/// Asks for a click on an object. The user may open another level first.
class TargetTool : public OneShotTool {
public:
    using Receiver = std::function<void(const ObjectRef&)>;

    TargetTool(Workspace& workspace, Receiver receiver)
        : OneShotTool(workspace), m_receiver(std::move(receiver)),
          m_isForLevel(workspace.target().isLevel())
    {
    }

    QString name() const override { return Tr::tr("Choose an object"); }
    QString hint() const override;
    bool worksOnObjects() const override { return true; }
    bool survivesLevelSwitch() const override
    {
        return m_isForLevel && workspace().target().isLevel();
    }
    Qt::CursorShape cursor() const override { return Qt::PointingHandCursor; }
    void move(const Pointer& pointer) override;
    void paint(OverlayPainter& overlay) const override;

protected:
    bool click(const Pointer& pointer) override;

private:
    Receiver m_receiver;
    bool m_isForLevel;
    std::optional<ObjectRef> m_hovered;
};

} // namespace mapwright
