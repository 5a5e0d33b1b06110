#include "editor/ui/canvas/object_marks.h"

#include "core/edit/object_geometry.h"
#include "core/model/paint_index.h"
#include "core/model/shown_objects.h"
#include "editor/ui/canvas/name_labels.h"
#include "editor/ui/widgets/overlay_painter.h"

namespace mapwright {

namespace {

constexpr QRgb shapeColour = 0xfff0e6c8;
constexpr QRgb referenceColour = 0xffd9a0ff;

/// Draws a text object. `toPixels` maps the object's own coordinates to pixels, and `unit` is the
/// pixel size of one unit of those coordinates.
void paintText(QPainter& painter, const MapObject& object, const QTransform& toPixels, QSizeF unit)
{
    const TextStyle& style = *object.textStyle;
    QFont font(style.family);
    font.setPixelSize(std::max(style.pixelSize, 1));
    font.setBold(style.bold);
    font.setItalic(style.italic);
    font.setUnderline(style.underline);
    font.setStrikeOut(style.strikeOut);
    font.setKerning(style.kerning);

    painter.save();
    painter.setWorldTransform(QTransform::fromScale(1 / unit.width(), 1 / unit.height()) * toPixels,
                              true);
    painter.setOpacity(painter.opacity() * object.opacity);
    painter.setFont(font);
    painter.setPen(style.colour);
    painter.drawText(
        QRectF(0, 0, object.size.width() * unit.width(), object.size.height() * unit.height()),
        style.alignment.toInt() | Qt::TextDontClip | (style.wrap ? Qt::TextWordWrap : 0),
        object.text);
    painter.restore();
}

void paintShape(OverlayPainter& overlay, const ObjectView& view, const MapObject& object,
                const QColor& colour)
{
    using enum MapObject::Shape;
    const bool isOutlined = !object.isSprite() && object.shape != Text;
    if (object.shape == Point) {
        overlay.ring(view.centre(object), 6, colour);
        overlay.dot(view.centre(object), 2.5, colour);
    } else if (!object.visible) {
        overlay.path(view.outline(object), faded(colour, 150), Qt::DotLine);
    } else if (isOutlined) {
        overlay.path(view.outline(object), colour, Qt::SolidLine,
                     object.shape == Polyline ? QBrush() : faded(colour, 28));
    }
}

/// Returns the bounds of an object's centre and of its points and paths.
QRectF boundsOfPointFields(const Properties& properties, QPointF origin, QPointF centre)
{
    QPolygonF points{centre};
    forEachProperty(properties, [&](const Property& property) {
        points += pointsOf(property).translated(origin);
    });
    return points.boundingRect();
}

void paintReferences(OverlayPainter& overlay, const Level& level, QPointF from,
                     const Properties& properties, const QRectF& visible)
{
    forEachProperty(properties, [&](const Property& property) {
        const std::optional<ObjectRef> target =
            property.type == Property::Type::Object && property.level == 0
                ? objectWithId(level, property.value.toInt())
                : std::nullopt;
        if (!target)
            return;
        // The arrow ends before the target, so that its head does not hide a sprite.
        QLineF line(from, ObjectView(level, target->layer).centre(*findObject(level, *target)));
        line.setLength(std::max(line.length() - 0.5, line.length() / 2));
        if (touches(QRectF(line.p1(), line.p2()).normalized(), visible))
            overlay.arrow(line.p1(), line.p2(), referenceColour);
    });
}

} // namespace

void paintObjectMarks(QPainter& painter, const Legend& legend, const Level& level,
                      const Layer& layer, const QRectF& exposed)
{
    const ObjectLayer& content = *layer.as<ObjectLayer>();
    const ObjectView view(level, layer.id);
    const QTransform toPixels = Projection(level).objectsToPixels();
    const QList<const MapObject*> objects =
        view.markedAround(legend, toPixels.inverted().mapRect(exposed));
    for (const MapObject* object : objects) {
        if (object->shape == MapObject::Shape::Text && object->visible)
            paintText(painter, *object, view.transform(*object) * toPixels,
                      ObjectSpace::of(level).unit);
    }
    const QTransform objectsToScreen = toPixels * painter.worldTransform();
    OverlayPainter overlay(painter, level, exposed);
    for (const MapObject* object : objects)
        paintShape(overlay, view, *object, content.colour.isValid() ? content.colour : shapeColour);
    for (const NameLabel& label :
         placeNameLabels(legend, view, toPixels.inverted().mapRect(exposed), objectsToScreen))
        overlay.label(objectsToScreen.inverted().map(label.card.center()), label.text,
                      NameLabel::pixelSize);
    // Labels and the heads of arrows reach beyond their points.
    constexpr int labelPixels = 300;
    const QMarginsF labels = QMarginsF() + labelPixels / overlay.cellSize();
    const QRectF visible = toPixels.inverted().mapRect(exposed) + labels;
    for (const MapObject* object : pointingPaint(content)) {
        const QPointF centre = view.centre(*object);
        const QPointF origin = object->position + view.shift();
        paintReferences(overlay, level, centre, object->properties, visible);
        if (touches(boundsOfPointFields(object->properties, origin, centre), visible))
            paintPointFields(overlay, object->properties, origin, centre);
    }
}

void paintPointFields(OverlayPainter& overlay, const Properties& properties, QPointF origin,
                      std::optional<QPointF> owner)
{
    constexpr QRgb pointColour = 0xff7dffc4;
    forEachProperty(properties, [&](const Property& property) {
        const QPolygonF points = pointsOf(property).translated(origin);
        if (points.isEmpty())
            return;
        QPainterPath line(owner.value_or(points.first()));
        line.lineTo(points.first());
        overlay.path(line, pointColour, Qt::DotLine);
        line.clear();
        line.addPolygon(points);
        overlay.path(line, pointColour);
        for (const QPointF point : points)
            overlay.dot(point, 3.5, pointColour);
        if (overlay.cellSize() >= 12 && !property.name.isEmpty())
            overlay.label(points.last(), property.name.left(40), 10, 14);
    });
}

} // namespace mapwright
