#pragma once

#include "core/model/tileset.h"

#include <QImage>
#include <QWidget>

class QComboBox;

namespace mapwright {

/// A whole image under the grid that cuts it. A click or a drag points at tiles; so do the arrow
/// keys, which with Shift change the size of the block.
class SheetView : public QWidget {
    Q_OBJECT

public:
    /// A block with a name on it.
    struct Mark {
        QRect places;
        QString label;
        bool isCurrent = false;
    };

    SheetView(QImage image, QComboBox& zoomBox);

    /// Only its sizes count.
    void setCut(const Tileset& cut);
    void setMarks(const QList<Mark>& marks);
    /// The greatest zoom at which the image is no wider than that.
    void zoomToWidth(int width);
    /// On this widget.
    QRectF pixelsOf(const QRect& places) const;

signals:
    void pointedAt(const QRect& places);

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
    /// The nearest one.
    QPoint placeAt(QPointF position) const;
    void paintGrid(QPainter& painter, const QRect& exposed) const;
    void paintMark(QPainter& painter, const Mark& mark) const;

    QImage m_image;
    QComboBox& m_zoomBox;
    Tileset m_cut;
    QList<Mark> m_marks;
    QPoint m_anchor;
    /// Null unless the button is down.
    QRect m_dragged;
};

} // namespace mapwright
