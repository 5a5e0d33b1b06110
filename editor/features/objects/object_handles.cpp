#include "editor/features/objects/object_handles.h"

#include "core/edit/object_geometry.h"

namespace mapwright {

namespace {

void moveFieldPoint(MapObject& object, qsizetype index, QPointF to)
{
    forEachProperty(object.properties, [&](Property& property) {
        QPolygonF points = pointsOf(property);
        if (index >= 0 && index < points.size()) {
            points[index] = to;
            property.value =
                property.type == Property::Type::Path ? QVariant(points) : QVariant(to);
        }
        index -= points.size();
    });
}

QPointF sideOf(const QRectF& box, QPoint sides)
{
    return box.center() + QPointF(sides.x() * box.width(), sides.y() * box.height()) / 2;
}

void dragSides(MapObject& object, QPoint sides, QPointF shift, const Snapping& snapping)
{
    QRectF box = object.localBounds();
    const double minimum = snapping.step();
    if (sides.x() < 0)
        box.setLeft(std::min(snapping.length(box.left() + shift.x()), box.right() - minimum));
    if (sides.x() > 0)
        box.setRight(std::max(snapping.length(box.right() + shift.x()), box.left() + minimum));
    if (sides.y() < 0)
        box.setTop(std::min(snapping.length(box.top() + shift.y()), box.bottom() - minimum));
    if (sides.y() > 0)
        box.setBottom(std::max(snapping.length(box.bottom() + shift.y()), box.top() + minimum));
    stretchTo(object, box);
}

} // namespace

void Handle::drag(Level& level, const QList<ObjectRef>& objects, QPointF from, QPointF to,
                  const Snapping& snapping) const
{
    const ObjectView view(level, objects.first().layer);
    if (kind == Kind::Rotation) {
        const QPointF pivot = objects.size() == 1 ? centreOf(*findObject(level, objects.first()))
                                                  : boundsOf(level, objects).center();
        const QPointF shown = pivot + view.shift();
        const double degrees = snapping.angle(QLineF(shown, to).angleTo(QLineF(shown, from)));
        editObjects(level, objects,
                    [&](MapObject& object) { rotateAbout(object, pivot, degrees); });
        return;
    }
    MapObject& object = objectToEdit(level, objects.first());
    const QTransform local = view.transform(object).inverted();
    // Half steps let a point reach the middle of a cell.
    if (kind == Kind::FieldPoint)
        moveFieldPoint(object, index,
                       snapping.point((to - view.shift()) * 2) / 2 - object.position);
    else if (kind == Kind::Point)
        object.points[index] = local.map(snapping.point(to - view.shift()) + view.shift());
    else
        dragSides(object, sides, local.map(to) - local.map(from), snapping);
}

QString Handle::label() const
{
    return QStringList{Tr::tr("Move point"), Tr::tr("Resize"), Tr::tr("Rotate"),
                       Tr::tr("Move point")}[int(kind)];
}

QList<Handle> handlesOf(const Level& level, const QList<ObjectRef>& objects, double pixel)
{
    constexpr double rotationHandleGap = 20;
    if (objects.size() > 1)
        return {{Handle::Kind::Rotation, sideOf(boundsOf(level, objects), {0, -1}) +
                                             ObjectView(level, objects.first().layer).shift() -
                                             QPointF(0, rotationHandleGap * pixel)}};
    const MapObject* object = objects.isEmpty() ? nullptr : findObject(level, objects.first());
    if (!object)
        return {};
    QList<Handle> handles;
    const QPointF origin = object->position + ObjectView(level, objects.first().layer).shift();
    forEachProperty(object->properties, [&](const Property& property) {
        for (const QPointF point : pointsOf(property))
            handles.append({Handle::Kind::FieldPoint, origin + point, handles.size()});
    });
    if (object->shape == MapObject::Shape::Point)
        return handles;
    const QTransform transform = ObjectView(level, objects.first().layer).transform(*object);
    for (qsizetype index = 0; index < object->points.size(); ++index)
        handles.append({Handle::Kind::Point, transform.map(object->points[index]), index});
    // Handles are offset from the object, so that even a small object can be dragged by its body.
    const double gap = (object->hasPoints() ? 14 : 6) * pixel;
    const QRectF box = object->localBounds().adjusted(-gap, -gap, gap, gap);
    forEachCell(QRect(-1, -1, 3, 3), [&](QPoint sides) {
        const double edge = sides.x() == 0 ? box.width() : box.height();
        if (sides.manhattanLength() == 2 || (!sides.isNull() && edge > 48 * pixel))
            handles.append({Handle::Kind::Side, transform.map(sideOf(box, sides)), 0, sides});
    });
    handles.append({Handle::Kind::Rotation,
                    transform.map(sideOf(box, {0, -1}) - QPointF(0, rotationHandleGap * pixel))});
    return handles;
}

} // namespace mapwright
