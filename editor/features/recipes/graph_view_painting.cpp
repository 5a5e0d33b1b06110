#include "core/base/tr.h"
#include "core/generate/room_graph_arrangement.h"
#include "core/grid/steps.h"
#include "editor/features/recipes/graph_geometry.h"
#include "editor/features/recipes/graph_view.h"
#include <cmath>

namespace mapwright {

void GraphView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setRenderHint(QPainter::Antialiasing);
    paintGrid(painter);
    if (m_document.graph().rooms.isEmpty()) {
        painter.setPen(palette().placeholderText().color());
        painter.drawText(rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         Tr::tr("Double-click to add the first room.\nThen click a + on its side "
                                "to add the next."));
    }
    painter.setTransform(toWidget());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, m_zoom < 1);
    GraphMarks marks = m_marks;
    marks.selected = m_document.selection();
    if (m_drag == Drag::Band && m_hasMoved)
        marks.hovered =
            graphPartsIn(m_document.graph(), QRectF(m_pressPoint, m_point).normalized());
    else if (m_drag == Drag::Connect)
        marks.hovered = {{m_hovered.nearRoom}, {}};
    else if (m_drag == Drag::None)
        marks.hovered = {{m_hovered.room}, {m_hovered.connection}};
    paintGraph(painter, palette(),
               m_drag == Drag::Move && m_hasMoved ? movedBy(m_point - m_pressPoint)
                                                  : m_document.graph(),
               m_art, marks);
    if (m_drag != Drag::None && m_hasMoved)
        paintDrag(painter);
    else
        paintHandles(painter);
}

void GraphView::paintGrid(QPainter& painter) const
{
    double step = 20 * m_zoom;
    while (step < 16)
        step *= 2;
    const QPointF origin = toWidget().map(QPointF());
    const QPointF first(std::fmod(origin.x(), step), std::fmod(origin.y(), step));
    QPolygonF dots;
    for (int row = 0; row <= height() / step + 1; ++row) {
        for (int column = 0; column <= width() / step + 1; ++column)
            dots.append(first + QPointF(column, row) * step);
    }
    QColor colour = palette().text().color();
    colour.setAlpha(34);
    painter.setPen(QPen(colour, 1.5));
    painter.drawPoints(dots);
}

void GraphView::paintHandles(QPainter& painter) const
{
    const QList<int>& selected = m_document.selection().rooms;
    const int shown =
        m_hovered.nearRoom < 0 && selected.size() == 1 ? selected.first() : m_hovered.nearRoom;
    if (shown < 0)
        return;
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    for (const QPoint side : sideSteps) {
        const QPointF centre = handleOfRoom(m_document.graph().rooms[shown], side);
        const bool isHovered = side == m_hovered.handle;
        const double radius = isHovered ? 9 : 7;
        painter.setPen(QPen(accent, 1.5));
        painter.setBrush(isHovered ? accent : palette().base().color());
        painter.drawEllipse(centre, radius, radius);
        painter.setPen(QPen(isHovered ? palette().highlightedText() : palette().text(), 1.5,
                            Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(centre - QPointF(3, 0), centre + QPointF(3, 0));
        painter.drawLine(centre - QPointF(0, 3), centre + QPointF(0, 3));
    }
}

void GraphView::paintDrag(QPainter& painter) const
{
    QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    painter.setPen(QPen(accent, 2 / m_zoom, Qt::DashLine));
    accent.setAlpha(30);
    painter.setBrush(accent);
    if (m_drag == Drag::Band)
        painter.drawRect(QRectF(m_pressPoint, m_point).normalized());
    if (m_drag != Drag::Connect || m_hovered.nearRoom == m_pressed.nearRoom)
        return;
    const RoomGraph& graph = m_document.graph();
    const RoomGraph::Room end = graph.rooms.value(
        m_hovered.nearRoom, {.pos = snappedRoomPosition(flippedGraphPoint(m_point))});
    if (m_hovered.nearRoom < 0)
        painter.drawRoundedRect(boxOfRoom(end), 8, 8);
    painter.strokePath(
        connectionLines({{graph.rooms[m_pressed.nearRoom], end}, {{.from = 0, .to = 1}}})
            .constFirst(),
        painter.pen());
}

} // namespace mapwright
