#pragma once

#include "core/edit/link_edits.h"
#include "editor/ui/tools/one_shot_tool.h"

namespace mapwright {

/// Asks for a click on the other end of a new link. The user may open another level first.
class LinkTool : public OneShotTool {
public:
    LinkTool(Workspace& workspace, LinkSpot from) : OneShotTool(workspace), m_from(std::move(from))
    {
    }

    QString name() const override { return Tr::tr("Link"); }
    QString hint() const override;
    bool worksOnObjects() const override { return true; }
    bool survivesLevelSwitch() const override { return workspace().target().isLevel(); }
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }
    void move(const Pointer& pointer) override;
    void leave() override { m_hovered.reset(); }
    void paint(OverlayPainter& overlay) const override;

protected:
    bool click(const Pointer& pointer) override;

private:
    /// Returns the spot's position on the canvas, or nothing if it is not there.
    std::optional<QPointF> positionOf(const LinkSpot& spot) const;

    LinkSpot m_from;
    std::optional<LinkSpot> m_hovered;
};

} // namespace mapwright
