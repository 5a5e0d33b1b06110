#pragma once

#include "core/model/projection.h"

#include <QPainter>
#include <QPainterPath>

namespace mapwright {

/// Draws editor marks that are positioned in cells but have a constant thickness on screen. Each
/// mark has a dark border, so that it is visible on any art.
class OverlayPainter {
public:
    /// Switches `painter` from level pixels to screen pixels until this object is destroyed.
    /// `visible` is the visible area in level pixels.
    OverlayPainter(QPainter& painter, const Level& level, const QRectF& visible);
    /// Draws on a plain grid that is not a level. `visible` is in cells.
    OverlayPainter(QPainter& painter, const QTransform& cellsToScreen, const QRectF& visible);
    ~OverlayPainter();
    Q_DISABLE_COPY_MOVE(OverlayPainter)

    static constexpr QRgb accent = 0xff5cc8ff;

    /// Returns the visible cells, plus one more in each direction.
    const QRect& visibleCells() const { return m_visible; }
    /// Returns the side, in pixels, of a square with the same area as a cell on screen.
    double cellSize() const { return m_cellSize; }

    /// Offsets everything that is given in whole cells by `offset` level pixels, like a layer's
    /// offset.
    void setCellOffset(QPointF offset);

    void setOpacity(double opacity) { m_painter.setOpacity(opacity); }
    void fill(const QRect& cells, const QBrush& brush);
    void fill(const QRegion& cells, const QBrush& brush);
    void outline(const QRegion& cells, const QColor& colour, Qt::PenStyle style = Qt::SolidLine);
    /// Draws the edges between cells. Omits some lines if they would be too dense.
    void grid(const QRect& cells, const QColor& colour);
    void hairlines(const QList<QLineF>& lines, const QColor& colour);
    void path(const QPainterPath& path, const QColor& colour, Qt::PenStyle style = Qt::SolidLine,
              const QBrush& fill = Qt::NoBrush);
    void arrow(QPointF from, QPointF to, const QColor& colour);
    /// Draws a dot. The radius is in pixels.
    void dot(QPointF centre, double radius, const QColor& colour);
    void ring(QPointF centre, double radius, const QColor& colour);
    void handle(QPointF centre);
    /// Draws plain text on a dark background, centred `drop` pixels below `centre`.
    void label(QPointF centre, const QString& text, int pixelSize, double drop = 0);

private:
    OverlayPainter(QPainter& painter, const Level& level, const QTransform& pixelsToScreen,
                   const QRectF& visible);

    void stroke(const QPainterPath& onScreen, const QPen& pen, const QBrush& fill = Qt::NoBrush);

    /// Returns whether cells must be drawn one by one, as on a staggered or hexagonal level.
    bool isCellByCell() const { return !m_projection.isAffine() && m_cellSize >= 6; }
    QPolygonF outlineOnScreen(QPoint cell) const;
    QList<QLine> edgesOf(const QRegion& cells) const;

    QPainter& m_painter;
    Projection m_projection;
    QRect m_bounds;
    QRectF m_visiblePixels;
    QTransform m_pixelsToScreen;
    /// The transform from object coordinates to the screen.
    QTransform m_transform;
    double m_cellSize;
    QPointF m_cellOffset;
    /// Approximate, unless the projection is affine.
    QTransform m_cellsToScreen;
    QRect m_visible;
};

/// The background colour where a level is empty.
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
