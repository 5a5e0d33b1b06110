#pragma once

#include "core/model/object_ref.h"
#include "editor/ui/tools/one_shot_tool.h"

namespace mapwright {

/// Wires a lever to the gate that is clicked, or removes that wire.
class WireTool : public OneShotTool {
public:
    WireTool(Workspace& workspace, ObjectRef lever)
        : OneShotTool(workspace), m_lever(std::move(lever))
    {
    }

    QString name() const override { return Tr::tr("Wire a gate"); }
    QString hint() const override;
    bool worksOnObjects() const override { return true; }
    Qt::CursorShape cursor() const override { return Qt::PointingHandCursor; }
    void move(const Pointer& pointer) override;
    void paint(OverlayPainter& overlay) const override;

protected:
    bool click(const Pointer& pointer) override;

private:
    ObjectRef m_lever;
    std::optional<ObjectRef> m_hovered;
};

} // namespace mapwright
