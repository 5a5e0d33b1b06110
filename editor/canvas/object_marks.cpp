#include "editor/canvas/object_marks.h"

#include "core/edit/object_geometry.h"
#include "core/model/shown_objects.h"
#include "editor/canvas/overlay_painter.h"

namespace mapwright {

namespace {

constexpr QRgb shapeColour = 0xfff0e6c8;
constexpr QRgb referenceColour = 0xffd9a0ff;
/// Tiled's default, in the level's pixels.
constexpr int textPixelSize = 16;

void paintText(QPainter& painter, const MapObject& object, QSize tileSize)
{
    painter.save();
    painter.setWorldTransform(
        QTransform::fromScale(1.0 / tileSize.width(), 1.0 / tileSize.height()) * object.transform(),
        true);
    QFont font("sans-serif");
    font.setPixelSize(textPixelSize);
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(QRectF(0, 0, object.size.width() * tileSize.width(),
                            object.size.height() * tileSize.height()),
                     Qt::TextWordWrap | Qt::TextDontClip, object.text);
    painter.restore();
}

void paintShape(OverlayPainter& overlay, const MapObject& object)
{
    using enum MapObject::Shape;
    if (object.shape == Point) {
        overlay.ring(object.position, 6, shapeColour);
        overlay.dot(object.position, 2.5, shapeColour);
    } else if (!object.visible) {
        overlay.path(outlineOf(object), faded(shapeColour, 150), Qt::DotLine);
    } else if (!object.isSprite() && object.shape != Text) {
        overlay.path(outlineOf(object), shapeColour, Qt::SolidLine,
                     object.shape == Polyline ? QBrush() : faded(shapeColour, 28));
    }
    const QRectF box = object.bounds();
    const bool isRoomy =
        !object.isSprite() && object.shape != Text && box.height() * overlay.cellSize() > 40;
    if (!object.name.isEmpty() && overlay.cellSize() >= 12)
        overlay.label({box.center().x(), box.top()}, object.name.left(40), 11, isRoomy ? 12 : -18);
}

} // namespace

void paintObjectMarks(QPainter& painter, const Legend& legend, const Level& level,
                      const ObjectLayer& layer, const QRectF& exposed)
{
    const QList<const MapObject*> objects = ShownObjects(legend, level, layer).within(exposed);
    for (const MapObject* object : objects) {
        if (object->shape == MapObject::Shape::Text && object->visible)
            paintText(painter, *object, level.tileSize);
    }
    OverlayPainter overlay(painter, painter.worldTransform(), exposed);
    for (const MapObject* object : objects)
        paintShape(overlay, *object);
    for (const MapObject& object : layer.paint) {
        for (const Property& property : object.properties) {
            if (property.type != Property::Type::Object)
                continue;
            const std::optional<ObjectRef> target = objectWithId(level, property.value.toInt());
            if (!target)
                continue;
            // It stops short, so that its head does not hide a sprite.
            QLineF line(centreOf(object), centreOf(*findObject(level, *target)));
            line.setLength(std::max(line.length() - 0.5, line.length() / 2));
            overlay.arrow(line.p1(), line.p2(), referenceColour);
        }
    }
}

} // namespace mapwright
