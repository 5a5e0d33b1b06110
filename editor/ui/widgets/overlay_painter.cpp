#include "editor/ui/widgets/overlay_painter.h"

#include <QtMath>

namespace mapwright {

namespace {

constexpr QColor rimColour(12, 10, 20, 200);

} // namespace

OverlayPainter::OverlayPainter(QPainter& painter, const Level& level, const QRectF& visible)
    : OverlayPainter(painter, level, painter.worldTransform(), visible)
{
}

OverlayPainter::OverlayPainter(QPainter& painter, const QTransform& cellsToScreen,
                               const QRectF& visible)
    : OverlayPainter(painter, Level{.size = {1, 1}, .tileSize = {1, 1}}, cellsToScreen, visible)
{
}

OverlayPainter::OverlayPainter(QPainter& painter, const Level& level,
                               const QTransform& pixelsToScreen, const QRectF& visible)
    : m_painter(painter), m_projection(level), m_bounds(level.bounds()), m_visiblePixels(visible),
      m_pixelsToScreen(pixelsToScreen),
      m_transform(m_projection.objectsToPixels() * m_pixelsToScreen),
      m_cellSize(std::sqrt(std::max(m_projection.cellArea(), 1.0)) * m_pixelsToScreen.m11())
{
    setCellOffset({});
    painter.save();
    painter.setWorldTransform({});
}

OverlayPainter::~OverlayPainter()
{
    m_painter.restore();
}

void OverlayPainter::setCellOffset(QPointF offset)
{
    const QSizeF pixels = m_projection.pixelSize();
    const QTransform toPixels = m_projection.isAffine()
                                    ? m_projection.objectsToPixels()
                                    : QTransform::fromScale(pixels.width() / m_bounds.width(),
                                                            pixels.height() / m_bounds.height());
    m_cellOffset = offset;
    m_cellsToScreen =
        toPixels * QTransform::fromTranslate(offset.x(), offset.y()) * m_pixelsToScreen;
    m_visible =
        m_projection.cellsTouching(m_visiblePixels.translated(-offset)).adjusted(-1, -1, 1, 1);
}

QPolygonF OverlayPainter::outlineOnScreen(QPoint cell) const
{
    return m_pixelsToScreen.map(m_projection.cellOutline(cell).translated(m_cellOffset));
}

void OverlayPainter::fill(const QRect& cells, const QBrush& brush)
{
    const QRect shown = cells & m_visible;
    if (shown.isEmpty())
        return;
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(brush);
    if (isCellByCell()) {
        forEachCell(shown,
                    [this](QPoint cell) { m_painter.drawConvexPolygon(outlineOnScreen(cell)); });
    } else if (m_cellsToScreen.isRotating()) {
        m_painter.drawConvexPolygon(m_cellsToScreen.map(QPolygonF(QRectF(shown))));
    } else {
        const QRectF rect = m_cellsToScreen.mapRect(QRectF(shown));
        const QPoint corner = rect.topLeft().toPoint();
        const QPoint end = rect.bottomRight().toPoint();
        m_painter.fillRect(
            QRect(corner, QSize(end.x() - corner.x(), end.y() - corner.y()).expandedTo({1, 1})),
            brush);
    }
}

void OverlayPainter::fill(const QRegion& cells, const QBrush& brush)
{
    // When zoomed out, sample one cell per pixel. Otherwise a translucent brush would paint the
    // same pixel several times.
    const QRegion shown = cells & m_visible;
    const int stride = shown.rectCount() > 1 ? qCeil(1 / cellSize()) : 1;
    const auto nextSample = [stride](int at) { return (at + stride - 1) / stride * stride; };
    for (const QRect& rect : shown) {
        fill(stride == 1 ? rect
                         : QRect(QPoint(nextSample(rect.left()), nextSample(rect.top())),
                                 QPoint(nextSample(rect.right() + 1) - 1,
                                        nextSample(rect.bottom() + 1) - 1)),
             brush);
    }
}

QList<QLine> OverlayPainter::edgesOf(const QRegion& cells) const
{
    QList<QLine> lines;
    if (isCellByCell()) {
        // An edge is on the outline if the cell across it is not in the region.
        const auto addCell = [&](QPoint cell) {
            const QPolygonF corners = m_projection.cellOutline(cell);
            const QPointF centre = corners.boundingRect().center();
            for (qsizetype index = 0; index < corners.size(); ++index) {
                const QLineF edge(corners[index], corners[(index + 1) % corners.size()]);
                if (!cells.contains(m_projection.cellAt(2 * edge.center() - centre)))
                    lines.append(m_pixelsToScreen.map(edge.translated(m_cellOffset)).toLine());
            }
        };
        for (const QRect& rect : cells)
            forEachCell(rect, addCell);
        return lines;
    }
    const auto add = [&](QPointF from, QPointF to) {
        lines.append(m_cellsToScreen.map(QLineF(from, to)).toLine());
    };
    for (const QRectF rect : cells - cells.translated(0, 1))
        add(rect.topLeft(), rect.topRight());
    for (const QRectF rect : cells - cells.translated(0, -1))
        add(rect.bottomLeft(), rect.bottomRight());
    for (const QRectF rect : cells - cells.translated(1, 0))
        add(rect.topLeft(), rect.bottomLeft());
    for (const QRectF rect : cells - cells.translated(-1, 0))
        add(rect.topRight(), rect.bottomRight());
    return lines;
}

void OverlayPainter::outline(const QRegion& cells, const QColor& colour, Qt::PenStyle style)
{
    // When zoomed out, a ragged region has millions of edges that only look like noise.
    const QList<QLine> lines =
        edgesOf(cellSize() < 2 ? QRegion(cells.boundingRect() & m_visible) : cells & m_visible);
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    for (const QPen& pen : {QPen(rimColour, 3), QPen(colour, 1, style)}) {
        m_painter.setPen(pen);
        m_painter.drawLines(lines);
    }
}

void OverlayPainter::grid(const QRect& cells, const QColor& colour)
{
    if (isCellByCell()) {
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        m_painter.setPen(QPen(colour, 0));
        // Each cell draws half of its edges, and its neighbours the rest.
        forEachCell(cells, [this](QPoint cell) {
            const QPolygonF corners = outlineOnScreen(cell);
            m_painter.drawPolyline(corners.data(), int(corners.size() / 2 + 1));
        });
        return;
    }
    int stride = 1;
    while (stride * cellSize() < 6)
        stride *= 8;
    const QRectF box(cells);
    QList<QLineF> lines;
    for (int x = (cells.left() / stride + 1) * stride; x <= cells.right(); x += stride)
        lines.append(QLineF(x, box.top(), x, box.bottom()));
    for (int y = (cells.top() / stride + 1) * stride; y <= cells.bottom(); y += stride)
        lines.append(QLineF(box.left(), y, box.right(), y));
    hairlines(lines, colour);
}

void OverlayPainter::hairlines(const QList<QLineF>& lines, const QColor& colour)
{
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    m_painter.setPen(QPen(colour, 0));
    for (const QLineF& line : lines)
        m_painter.drawLine(m_cellsToScreen.map(line).toLine());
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
    QRectF card(0, 0, QFontMetricsF(font).horizontalAdvance(text) + 3, pixelSize + 3);
    card.moveCenter(m_transform.map(centre) + QPointF(0, drop));
    m_painter.fillRect(card.toRect(), rimColour);
    m_painter.setPen(Qt::white);
    m_painter.drawText(card, Qt::AlignCenter | Qt::TextSingleLine | Qt::TextDontClip, text);
}

} // namespace mapwright
