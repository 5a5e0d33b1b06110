#pragma once

#include "editor/ui/tools/one_shot_tool.h"
#include "editor/ui/widgets/field.h"

namespace mapwright {

/// Asks for the value of a Point or a Path property, click by click.
class PointsTool : public OneShotTool {
public:
    /// The field's points are relative to `origin`.
    PointsTool(Workspace& workspace, Field field, QPointF origin, bool isPath)
        : OneShotTool(workspace), m_field(std::move(field)), m_origin(origin), m_isPath(isPath)
    {
    }

    QString name() const override
    {
        return m_isPath ? Tr::tr("Draw the path") : Tr::tr("Place the point");
    }
    QString hint() const override;
    bool worksOnObjects() const override { return true; }
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }
    void move(const Pointer& pointer) override;
    void confirm() override { cancel(); }
    void paint(OverlayPainter& overlay) const override;

protected:
    bool click(const Pointer& pointer) override;

private:
    Field m_field;
    QPointF m_origin;
    bool m_isPath;
    QPolygonF m_points;
    std::optional<QPointF> m_next;
    int m_mergeId = Document::newMergeId();
};

} // namespace mapwright
