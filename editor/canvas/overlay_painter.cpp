#include "editor/canvas/overlay_painter.h"

namespace mapwright {

namespace {

constexpr QColor rimColour(12, 10, 20, 200);

} // namespace

OverlayPainter::OverlayPainter(QPainter& painter, const QTransform& cellsToScreen,
                               const QRectF& visible)
    : m_painter(painter), m_transform(cellsToScreen),
      m_visible(visible.toAlignedRect().adjusted(-1, -1, 1, 1))
{
    painter.save();
    painter.setWorldTransform({});
}

OverlayPainter::~OverlayPainter()
{
    m_painter.restore();
}

void OverlayPainter::fill(const QRect& cells, const QBrush& brush)
{
    const QRectF rect = m_transform.mapRect(QRectF(cells & m_visible));
    const QPoint corner = rect.topLeft().toPoint();
    const QPoint end = rect.bottomRight().toPoint();
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    if (!rect.isEmpty())
        m_painter.fillRect(
            QRect(corner, QSize(end.x() - corner.x(), end.y() - corner.y()).expandedTo({1, 1})),
            brush);
}

void OverlayPainter::fill(const QRegion& cells, const QBrush& brush)
{
    for (const QRect& rect : cells& m_visible)
        fill(rect, brush);
}

void OverlayPainter::outline(const QRegion& cells, const QColor& colour, Qt::PenStyle style)
{
    // Far out, the edges of a ragged region are noise, and there are millions of them.
    const QRegion shown =
        cellSize() < 2 ? QRegion(cells.boundingRect() & m_visible) : cells & m_visible;
    QList<QLine> lines;
    const auto add = [&](QPointF from, QPointF to) {
        lines.append(QLine(m_transform.map(from).toPoint(), m_transform.map(to).toPoint()));
    };
    for (const QRectF rect : shown - shown.translated(0, 1))
        add(rect.topLeft(), rect.topRight());
    for (const QRectF rect : shown - shown.translated(0, -1))
        add(rect.bottomLeft(), rect.bottomRight());
    for (const QRectF rect : shown - shown.translated(1, 0))
        add(rect.topLeft(), rect.bottomLeft());
    for (const QRectF rect : shown - shown.translated(-1, 0))
        add(rect.topRight(), rect.bottomRight());
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    for (const QPen& pen : {QPen(rimColour, 3), QPen(colour, 1, style)}) {
        m_painter.setPen(pen);
        m_painter.drawLines(lines);
    }
}

void OverlayPainter::hairlines(const QList<QLineF>& lines, const QColor& colour)
{
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    m_painter.setPen(QPen(colour, 0));
    for (const QLineF& line : lines)
        m_painter.drawLine(m_transform.map(line).toLine());
}

void OverlayPainter::stroke(const QPainterPath& onScreen, const QPen& pen, const QBrush& fill)
{
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.strokePath(
        onScreen, QPen(rimColour, pen.widthF() + 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    m_painter.fillPath(onScreen, fill);
    m_painter.strokePath(onScreen, pen);
}

void OverlayPainter::path(const QPainterPath& path, const QColor& colour, Qt::PenStyle style,
                          const QBrush& fill)
{
    stroke(m_transform.map(path), QPen(colour, 1.5, style, Qt::RoundCap, Qt::RoundJoin), fill);
}

void OverlayPainter::arrow(QPointF from, QPointF to, const QColor& colour)
{
    const QLineF back(m_transform.map(to), m_transform.map(from));
    QPainterPath path(back.p2());
    path.lineTo(back.p1());
    for (const int angle : {-32, 32}) {
        path.moveTo(back.p1());
        path.lineTo(
            back.p1() +
            QLineF::fromPolar(std::min(10.0, back.length() * 0.55), back.angle() + angle).p2());
    }
    stroke(path, QPen(colour, 2, Qt::SolidLine, Qt::RoundCap));
}

void OverlayPainter::dot(QPointF centre, double radius, const QColor& colour)
{
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(QPen(rimColour, 1));
    m_painter.setBrush(colour);
    m_painter.drawEllipse(m_transform.map(centre), radius, radius);
}

void OverlayPainter::ring(QPointF centre, double radius, const QColor& colour)
{
    QPainterPath path;
    path.addEllipse(m_transform.map(centre), radius, radius);
    stroke(path, QPen(colour, 2));
}

void OverlayPainter::handle(QPointF centre)
{
    const QRect box(m_transform.map(centre).toPoint() - QPoint(3, 3), QSize(7, 7));
    m_painter.fillRect(box.adjusted(-1, -1, 1, 1), rimColour);
    m_painter.fillRect(box, Qt::white);
}

void OverlayPainter::label(QPointF centre, const QString& text, int pixelSize, double drop)
{
    QFont font;
    font.setPixelSize(pixelSize);
    m_painter.setFont(font);
    QRectF plate(0, 0, QFontMetricsF(font).horizontalAdvance(text) + 3, pixelSize + 3);
    plate.moveCenter(m_transform.map(centre) + QPointF(0, drop));
    m_painter.fillRect(plate.toRect(), rimColour);
    m_painter.setPen(Qt::white);
    m_painter.drawText(plate, Qt::AlignCenter | Qt::TextSingleLine | Qt::TextDontClip, text);
}

} // namespace mapwright
