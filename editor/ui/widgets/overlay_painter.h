#pragma once

#include "core/model/projection.h"

#include <QPainter>
#include <QPainterPath>

namespace mapwright {

/// Draws editor marks that are placed in cells but keep their thickness on screen. Each has a dark
/// rim, so that it reads on any art.
class OverlayPainter {
public:
    /// The painter draws in screen pixels until this is destroyed.
    /// Until now it drew in the level's pixels, of which `visible` show.
    OverlayPainter(QPainter& painter, const Level& level, const QRectF& visible);
    /// For a plain grid that is no level. `visible` is in cells.
    OverlayPainter(QPainter& painter, const QTransform& cellsToScreen, const QRectF& visible);
    ~OverlayPainter();
    Q_DISABLE_COPY_MOVE(OverlayPainter)

    static constexpr QRgb accent = 0xff5cc8ff;

    /// All cells that show, and one more each way.
    const QRect& visibleCells() const { return m_visible; }
    /// The side of a square as large as a cell on screen, in pixels.
    double cellSize() const { return m_cellSize; }

    /// Moves whatever is given in whole cells by that many of the level's pixels, as a layer's
    /// offset does.
    void setCellOffset(QPointF offset);

    void setOpacity(double opacity) { m_painter.setOpacity(opacity); }
    void fill(const QRect& cells, const QBrush& brush);
    void fill(const QRegion& cells, const QBrush& brush);
    void outline(const QRegion& cells, const QColor& colour, Qt::PenStyle style = Qt::SolidLine);
    /// The edges between cells, thinned out where they would crowd.
    void grid(const QRect& cells, const QColor& colour);
    void hairlines(const QList<QLineF>& lines, const QColor& colour);
    void path(const QPainterPath& path, const QColor& colour, Qt::PenStyle style = Qt::SolidLine,
              const QBrush& fill = Qt::NoBrush);
    void arrow(QPointF from, QPointF to, const QColor& colour);
    /// The radius is in pixels.
    void dot(QPointF centre, double radius, const QColor& colour);
    void ring(QPointF centre, double radius, const QColor& colour);
    void handle(QPointF centre);
    /// Plain text on a dark plate, centred on `centre` moved down by `drop` pixels.
    void label(QPointF centre, const QString& text, int pixelSize, double drop = 0);

private:
    OverlayPainter(QPainter& painter, const Level& level, const QTransform& pixelsToScreen,
                   const QRectF& visible);

    void stroke(const QPainterPath& onScreen, const QPen& pen, const QBrush& fill = Qt::NoBrush);

    /// Of a staggered or hexagonal level, where each cell has to be drawn by itself.
    bool isCellByCell() const { return !m_projection.isAffine() && m_cellSize >= 6; }
    QPolygonF outlineOnScreen(QPoint cell) const;
    QList<QLine> edgesOf(const QRegion& cells) const;

    QPainter& m_painter;
    Projection m_projection;
    QRect m_bounds;
    QRectF m_visiblePixels;
    QTransform m_pixelsToScreen;
    /// From the coordinates of objects.
    QTransform m_transform;
    double m_cellSize;
    QPointF m_cellOffset;
    /// Only roughly so, unless the projection is affine.
    QTransform m_cellsToScreen;
    QRect m_visible;
};

/// What shows through where a level has nothing.
inline constexpr QColor voidColour(0x14, 0x12, 0x1c);

inline QPointF middleOf(QPoint cell)
{
    return QPointF(cell) + QPointF(0.5, 0.5);
}

inline QColor faded(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

} // namespace mapwright
