#include "editor/features/objects/object_handles.h"

#include "core/edit/object_geometry.h"

namespace mapwright {

namespace {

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
    if (kind == Kind::Point)
        object.points[index] = local.map(snapping.point(to - view.shift()) + view.shift());
    else
        dragSides(object, sides, local.map(to) - local.map(from), snapping);
}

QString Handle::label() const
{
    return QStringList{Tr::tr("Move point"), Tr::tr("Resize"), Tr::tr("Rotate")}[int(kind)];
}

QList<Handle> handlesOf(const Level& level, const QList<ObjectRef>& objects, double pixel)
{
    constexpr double rotationHandleGap = 20;
    if (objects.size() > 1)
        return {{Handle::Kind::Rotation, sideOf(boundsOf(level, objects), {0, -1}) +
                                             ObjectView(level, objects.first().layer).shift() -
                                             QPointF(0, rotationHandleGap * pixel)}};
    const MapObject* object = objects.isEmpty() ? nullptr : findObject(level, objects.first());
    if (!object || object->shape == MapObject::Shape::Point)
        return {};

    QList<Handle> handles;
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
