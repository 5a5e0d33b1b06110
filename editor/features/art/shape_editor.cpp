#include "editor/features/art/shape_editor.h"

#include "core/base/tr.h"
#include "editor/ui/widgets/overlay_painter.h"
#include "editor/ui/widgets/tile_sheet.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace mapwright {

ShapeEditor::ShapeEditor()
{
    setAccessibleName(Tr::tr("Collision shapes"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setCursor(Qt::CrossCursor);
    setMinimumHeight(200);
}

void ShapeEditor::setTile(const QImage& picture, const QList<MapObject>& shapes)
{
    if (std::exchange(m_picture, picture) != picture) {
        m_polygon.clear();
        m_selected = -1;
    }
    m_shapes = shapes;
    m_selected = m_selected < shapes.size() ? m_selected : -1;
    m_drag = Drag::None;
    update();
}

void ShapeEditor::setDrawnShape(MapObject::Shape shape)
{
    m_drawnShape = shape;
    m_polygon.clear();
    update();
}

void ShapeEditor::removeSelected()
{
    if (m_selected < 0)
        return;
    m_shapes.removeAt(std::exchange(m_selected, -1));
    emit edited(m_shapes);
}

QTransform ShapeEditor::toWidget() const
{
    constexpr int margin = 16;
    const QSizeF tile = m_picture.size().expandedTo({1, 1});
    const double fit =
        std::min((width() - 2 * margin) / tile.width(), (height() - 2 * margin) / tile.height());
    const double zoom = fit >= 1 ? std::floor(fit) : fit;
    return QTransform::fromScale(zoom, zoom) *
           QTransform::fromTranslate(std::round((width() - tile.width() * zoom) / 2),
                                     std::round((height() - tile.height() * zoom) / 2));
}

QPainterPath ShapeEditor::outlineOf(const MapObject& shape)
{
    QPainterPath path;
    if (shape.hasPoints())
        path.addPolygon(shape.points);
    else if (shape.shape == MapObject::Shape::Point)
        path.addEllipse(QPointF(), 1, 1);
    else if (shape.shape == MapObject::Shape::Ellipse)
        path.addEllipse(shape.localBounds());
    else
        path.addRect(shape.localBounds());
    if (shape.shape == MapObject::Shape::Polygon)
        path.closeSubpath();
    return shape.transform().map(path);
}

QPolygonF ShapeEditor::corners() const
{
    if (m_selected < 0 || m_shapes[m_selected].shape == MapObject::Shape::Point)
        return {};
    const MapObject& shape = m_shapes[m_selected];
    return shape.transform().map(
        shape.hasPoints() ? shape.points : QPolygonF(QPolygonF(shape.localBounds()).mid(0, 4)));
}

QPointF ShapeEditor::pixelAt(const QMouseEvent& event) const
{
    const QPoint pixel = toWidget().inverted().map(event.position()).toPoint();
    return QPoint(std::clamp(pixel.x(), 0, m_picture.width()),
                  std::clamp(pixel.y(), 0, m_picture.height()));
}

bool ShapeEditor::isNear(QPointF pixel, const QMouseEvent& event) const
{
    return QLineF(toWidget().map(pixel), event.position()).length() <= 7;
}

void ShapeEditor::select(int index)
{
    if (std::exchange(m_selected, index) != index)
        emit selectionChanged();
    update();
}

void ShapeEditor::beginDrag(Drag drag, qsizetype corner)
{
    m_drag = drag;
    m_corner = corner;
    m_before = m_shapes[m_selected];
}

void ShapeEditor::addPolygonPoint(const QMouseEvent& event)
{
    if (!m_polygon.isEmpty() &&
        (event.button() == Qt::RightButton || isNear(m_polygon.first(), event) ||
         isNear(m_polygon.last(), event)))
        finishPolygon();
    else
        m_polygon.append(m_pressed);
    update();
}

void ShapeEditor::finishPolygon()
{
    const QPolygonF points = std::exchange(m_polygon, {});
    update();
    if (points.size() < 3)
        return;
    m_shapes.append({.shape = MapObject::Shape::Polygon,
                     .position = points.first(),
                     .size = {0, 0},
                     .points = points.translated(-points.first())});
    m_selected = int(m_shapes.size()) - 1;
    emit edited(m_shapes);
}

void ShapeEditor::mousePressEvent(QMouseEvent* event)
{
    m_pressed = m_pointer = pixelAt(*event);
    if (!m_polygon.isEmpty()) {
        addPolygonPoint(*event);
        return;
    }
    if (event->button() != Qt::LeftButton || m_picture.isNull())
        return;
    const QPolygonF handles = corners();
    const bool startsNew = event->modifiers().testFlag(Qt::ShiftModifier);
    if (const auto handle =
            std::ranges::find_if(handles, [&](QPointF corner) { return isNear(corner, *event); });
        handle != handles.end() && !startsNew) {
        beginDrag(Drag::Corner, handle - handles.begin());
        return;
    }
    const QRectF around =
        toWidget().inverted().mapRect(QRectF(event->position() - QPointF(2, 2), QSizeF(4, 4)));
    int under = startsNew ? -1 : int(m_shapes.size()) - 1;
    while (under >= 0 && !outlineOf(m_shapes[under]).intersects(around))
        --under;
    select(under);
    if (under >= 0) {
        beginDrag(Drag::Move);
    } else if (m_drawnShape == MapObject::Shape::Polygon) {
        addPolygonPoint(*event);
    } else {
        m_shapes.append({.shape = m_drawnShape, .position = m_pressed, .size = {0, 0}});
        m_selected = int(m_shapes.size()) - 1;
        beginDrag(Drag::Corner, 2);
    }
}

void ShapeEditor::mouseMoveEvent(QMouseEvent* event)
{
    m_pointer = pixelAt(*event);
    update();
    if (m_drag == Drag::None)
        return;
    MapObject& shape = m_shapes[m_selected] = m_before;
    const QPointF local = m_before.transform().inverted().map(m_pointer);
    if (m_drag == Drag::Move) {
        shape.position += m_pointer - m_pressed;
    } else if (shape.hasPoints()) {
        shape.points[m_corner] = local;
    } else {
        const QPointF opposite = QPolygonF(m_before.localBounds()).at((m_corner + 2) % 4);
        const QRectF box = QRectF(opposite, local).normalized();
        shape.position = m_before.transform().map(box.topLeft());
        shape.size = box.size();
    }
}

void ShapeEditor::mouseReleaseEvent(QMouseEvent*)
{
    const Drag drag = std::exchange(m_drag, Drag::None);
    if (drag == Drag::None)
        return;
    if (const MapObject& shape = m_shapes[m_selected];
        drag == Drag::Corner && !shape.hasPoints() && shape.size.isEmpty())
        m_shapes.removeAt(std::exchange(m_selected, -1));
    update();
    emit edited(m_shapes);
}

/// Keeps Escape from closing the dialog while a polygon is being drawn.
void ShapeEditor::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (!m_polygon.isEmpty() && key == Qt::Key_Escape)
        setDrawnShape(m_drawnShape);
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        finishPolygon();
    else if (m_drag == Drag::None && (key == Qt::Key_Delete || key == Qt::Key_Backspace))
        removeSelected();
    else
        event->ignore();
}

void ShapeEditor::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const QRectF tile = toWidget().mapRect(QRectF(m_picture.rect()));
    painter.fillRect(rect(), voidColour);
    painter.fillRect(tile, checkerboard());
    painter.drawImage(tile, m_picture);
    OverlayPainter overlay(painter, toWidget(), m_picture.rect());
    for (int index = 0; const MapObject& shape : std::as_const(m_shapes)) {
        const QColor colour =
            index++ == m_selected ? QColor(OverlayPainter::accent) : QColor(Qt::white);
        overlay.path(outlineOf(shape), colour, Qt::SolidLine,
                     shape.shape == MapObject::Shape::Polyline ? QBrush() : faded(colour, 70));
    }
    for (const QPointF corner : corners() + m_polygon)
        overlay.handle(corner);
    if (!m_polygon.isEmpty()) {
        QPainterPath line;
        line.addPolygon(QPolygonF(m_polygon) << m_pointer);
        overlay.path(line, OverlayPainter::accent);
    }
}

} // namespace mapwright
