#pragma once

#include "core/model/map_object.h"

#include <QImage>
#include <QWidget>

namespace mapwright {

/// Shows one tile enlarged, and lets the user draw, move and reshape its collision shapes. Lengths
/// are pixels of the tile.
class ShapeEditor : public QWidget {
    Q_OBJECT

public:
    ShapeEditor();

    void setTile(const QImage& picture, const QList<MapObject>& shapes);
    /// Sets the shape that a drag on an empty place draws: Rectangle, Ellipse or Polygon.
    void setDrawnShape(MapObject::Shape shape);
    /// Returns the index of the selected shape, or -1.
    int selected() const { return m_selected; }
    void removeSelected();
    /// Returns the transform from the tile's pixels to the widget.
    QTransform toWidget() const;

    static QPainterPath outlineOf(const MapObject& shape);

signals:
    void edited(const QList<mapwright::MapObject>& shapes);
    void selectionChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Drag { None, Move, Corner };

    /// Returns the corners of the selected shape, in the tile's pixels.
    QPolygonF corners() const;
    QPointF pixelAt(const QMouseEvent& event) const;
    bool isNear(QPointF pixel, const QMouseEvent& event) const;
    void select(int index);
    void addPolygonPoint(const QMouseEvent& event);
    void finishPolygon();
    void beginDrag(Drag drag, qsizetype corner = 0);

    QImage m_picture;
    QList<MapObject> m_shapes;
    MapObject::Shape m_drawnShape = MapObject::Shape::Rectangle;
    int m_selected = -1;
    /// The points of the polygon that is being drawn, and the pointer's pixel.
    QPolygonF m_polygon;
    QPointF m_pointer;

    Drag m_drag = Drag::None;
    qsizetype m_corner = 0;
    QPointF m_pressed;
    MapObject m_before;
};

} // namespace mapwright
