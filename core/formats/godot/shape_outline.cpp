#include "core/formats/godot/shape_outline.h"

#include <QtMath>
#include <numbers>

namespace mapwright::godot {

namespace {

/// Returns the outline of a rectangle whose corners are quarters of an ellipse with these radii.
QPolygonF roundedOutline(const QRectF& rect, QPointF radii)
{
    constexpr int linesPerCorner = 8;
    const QRectF centres = rect.adjusted(radii.x(), radii.y(), -radii.x(), -radii.y());
    QPolygonF outline;
    for (int corner = 0; const QPointF centre : {centres.bottomRight(), centres.bottomLeft(),
                                                 centres.topLeft(), centres.topRight()}) {
        for (int line = 0; line <= linesPerCorner; ++line) {
            const double angle = (corner + double(line) / linesPerCorner) * std::numbers::pi / 2;
            outline << centre + QPointF(radii.x() * std::cos(angle), radii.y() * std::sin(angle));
        }
        ++corner;
    }
    return outline;
}

} // namespace

QPolygonF outlineOf(const QRectF& rect)
{
    return QList{rect.topLeft(), rect.topRight(), rect.bottomRight(), rect.bottomLeft()};
}

QPolygonF outlineOf(const MapObject& shape)
{
    const QRectF box = shape.localBounds();
    const double radius = std::min(box.width(), box.height()) / 2;
    QPolygonF outline;
    if (shape.shape == MapObject::Shape::Rectangle)
        outline = outlineOf(box);
    else if (shape.shape == MapObject::Shape::Polygon)
        outline = shape.points;
    else if (shape.shape == MapObject::Shape::Ellipse)
        outline = roundedOutline(box, {box.width() / 2, box.height() / 2});
    else if (shape.shape == MapObject::Shape::Capsule)
        outline = roundedOutline(box, {radius, radius});
    // Godot cannot cut a polygon with a repeated point into convex parts.
    outline.erase(std::unique(outline.begin(), outline.end()), outline.end());
    if (outline.size() > 1 && outline.isClosed())
        outline.removeLast();
    return box.isEmpty() || outline.size() < 3 ? QPolygonF() : outline;
}

} // namespace mapwright::godot
