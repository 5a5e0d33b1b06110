#pragma once

#include "core/model/tileset.h"

#include <QImage>
#include <QWidget>

class QComboBox;

namespace mapwright {

/// Shows a whole image with its tile grid. A click, a drag or the arrow keys select tiles. Shift
/// with an arrow key resizes the selected block.
class SheetView : public QWidget {
    Q_OBJECT

public:
    /// A labelled block.
    struct Mark {
        QRect places;
        QString label;
        bool isCurrent = false;
    };

    SheetView(QImage image, QComboBox& zoomBox);

    /// Sets the grid. Only the dimensions of `cut` are used.
    void setCut(const Tileset& cut);
    /// Replaces the image with one of the same size.
    void setImage(const QImage& image);
    void setMarks(const QList<Mark>& marks);
    /// Sets the maximum zoom at which the image is no wider than `width`, but keeps the tiles large
    /// enough to make out.
    void zoomToWidth(int width);
    /// Returns the rectangle of `places` in widget coordinates.
    QRectF pixelsOf(const QRect& places) const;

signals:
    void pointedAt(const QRect& places);
    /// Emitted for a right click.
    void pixelPicked(QPoint pixel);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    double zoom() const;
    QRect allPlaces() const { return {0, 0, m_cut.columns(), m_cut.rows()}; }
    /// Returns the grid position nearest to `position`.
    QPoint placeAt(QPointF position) const;
    void paintGrid(QPainter& painter, const QRect& exposed) const;
    void paintMark(QPainter& painter, const Mark& mark) const;

    QImage m_image;
    QComboBox& m_zoomBox;
    Tileset m_cut;
    QList<Mark> m_marks;
    QPoint m_anchor;
    /// The block being dragged. Null unless the mouse button is down.
    QRect m_dragged;
};

} // namespace mapwright
