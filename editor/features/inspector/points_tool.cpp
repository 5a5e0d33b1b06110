#include "editor/features/inspector/points_tool.h"

#include <QPainterPath>

namespace mapwright {

QString PointsTool::hint() const
{
    const QString snapping = Tr::tr("Ctrl: toggle snapping");
    if (m_isPath)
        return hintOf(
            {Tr::tr("Click: add a point"), Tr::tr("Double-click or Enter: finish"), snapping});
    return hintOf({Tr::tr("Click: place"), snapping, Tr::tr("Esc: cancel")});
}

void PointsTool::move(const Pointer& pointer)
{
    const int pixels = level().tileSize.width();
    const bool snaps = (settings().snapSteps > 0) != pointer.hasControl();
    m_next = snaps ? middleOf({qFloor(pointer.at.x()), qFloor(pointer.at.y())})
                   : QPointF((pointer.at * pixels).toPoint()) / pixels;
}

bool PointsTool::click(const Pointer& pointer)
{
    move(pointer);
    const QPointF point = m_next.value_or(pointer.at) - m_origin;
    if (!m_points.isEmpty() && m_points.last() == point)
        return true;
    m_points.append(point);
    m_field.set(m_isPath ? QVariant(m_points) : QVariant(point), m_mergeId);
    return !m_isPath;
}

void PointsTool::paint(OverlayPainter& overlay) const
{
    if (!m_next)
        return;
    if (!m_points.isEmpty()) {
        QPainterPath line(m_origin + m_points.last());
        line.lineTo(*m_next);
        overlay.path(line, Qt::white, Qt::DashLine);
    }
    overlay.dot(*m_next, 4, Qt::white);
}

} // namespace mapwright
