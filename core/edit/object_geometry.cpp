#include "core/edit/object_geometry.h"

#include "core/base/lookup.h"
#include "core/base/progress.h"
#include "core/model/paint_index.h"

#include <QLineF>

#include <cmath>

namespace mapwright {

namespace {

double distanceToSegment(QPointF at, QPointF from, QPointF to)
{
    const QPointF along = to - from;
    const double squared = QPointF::dotProduct(along, along);
    const double fraction = squared > 0 ? QPointF::dotProduct(at - from, along) / squared : 0;
    return QLineF(at, from + along * std::clamp(fraction, 0.0, 1.0)).length();
}

bool isTouched(const ObjectView& view, const MapObject& object, const QRectF& area)
{
    if (object.shape == MapObject::Shape::Point)
        return area.contains(view.centre(object));
    if (object.isSprite() && !object.size.isEmpty() && area.contains(view.centre(object)))
        return true;
    if (object.shape != MapObject::Shape::Polyline)
        return view.outline(object).intersects(area);
    QPainterPathStroker stroker;
    stroker.setWidth(0.01);
    return stroker.createStroke(view.outline(object)).intersects(area);
}

} // namespace

QPointF centreOf(const MapObject& object)
{
    return object.transform().map(object.localBounds().center());
}

void setRotation(MapObject& object, double degrees)
{
    const QPointF centre = centreOf(object);
    object.rotation = std::fmod(std::fmod(degrees, 360) + 360, 360);
    object.position += centre - centreOf(object);
}

void rotateAbout(MapObject& object, QPointF pivot, double degrees)
{
    const QPointF fromPivot = centreOf(object) - pivot;
    object.position += QTransform().rotate(degrees).map(fromPivot) - fromPivot;
    if (object.shape != MapObject::Shape::Point)
        setRotation(object, object.rotation + degrees);
}

void stretchTo(MapObject& object, const QRectF& box)
{
    if (!object.hasPoints()) {
        object.position = object.transform().map(box.topLeft());
        object.size = box.size();
        return;
    }
    const QRectF old = object.localBounds();
    const auto ratio = [](double length, double before) {
        return before > 0 ? length / before : 1;
    };
    object.points = QTransform::fromTranslate(box.x(), box.y())
                        .scale(ratio(box.width(), old.width()), ratio(box.height(), old.height()))
                        .translate(-old.x(), -old.y())
                        .map(object.points);
}

qsizetype edgeNear(const ObjectView& view, const MapObject& object, QPointF at, double reach)
{
    const QPolygonF points = view.transform(object).map(object.points);
    const qsizetype edges = points.size() - (object.shape == MapObject::Shape::Polygon ? 0 : 1);
    for (qsizetype index = 0; index < edges; ++index) {
        if (distanceToSegment(at, points[index], points[(index + 1) % points.size()]) <= reach)
            return index + 1;
    }
    return -1;
}

QList<ObjectRef> objectsTouching(const Legend& legend, const Level& level, const QRectF& area)
{
    QList<ObjectRef> found;
    const QList<PlacedLayer> layers = level.placedLayers();
    Progress progress(layers.size());
    for (const PlacedLayer& placed : layers) {
        progress.next();
        const auto* layer = placed.layer->as<ObjectLayer>();
        if (!layer || !placed.visible || placed.locked)
            continue;
        const ObjectView view(level, placed.layer->id);
        const QList<const MapObject*> candidates = view.around(legend, area);
        Progress each(candidates.size());
        for (const MapObject* object : candidates) {
            each.next();
            if (isTouched(view, *object, area))
                found.append(ObjectRef::to(placed.layer->id, *object));
        }
    }
    return found;
}

qsizetype countObjectsAround(const Level& level, const QRectF& area)
{
    qsizetype count = 0;
    for (const PlacedLayer& placed : level.placedLayers()) {
        if (placed.layer->as<ObjectLayer>() && placed.visible && !placed.locked)
            count += ObjectView(level, placed.layer->id).countAround(area);
    }
    return count;
}

std::optional<ObjectRef> objectAt(const Legend& legend, const Level& level, QPointF at,
                                  double reach)
{
    const QRectF near(at - QPointF(reach, reach), at + QPointF(reach, reach));
    std::optional<ObjectRef> best;
    std::pair<bool, double> bestRank;
    for (const ObjectRef& ref : objectsTouching(legend, level, near)) {
        const MapObject& object = *findObject(level, ref);
        // Of two adjacent sprites, prefer the one under the pointer.
        const std::pair rank(object.isSprite() &&
                                 !ObjectView(level, ref.layer).outline(object).contains(at),
                             object.localBounds().width() * object.localBounds().height());
        if (!best || rank <= bestRank) {
            best = ref;
            bestRank = rank;
        }
    }
    return best;
}

QRectF boundsOf(const Level& level, const QList<ObjectRef>& objects)
{
    QPolygonF corners;
    for (const MapObject* object : findObjects(level, objects)) {
        if (object)
            corners << object->bounds().topLeft() << object->bounds().bottomRight();
    }
    return corners.boundingRect();
}

QPointF shiftWithin(const Level& level, const QRectF& box, QPointF shift)
{
    const auto limited = [](double length, double first, double last, double side) {
        return std::clamp(length, std::min(-first, 0.0), std::max(side - last, 0.0));
    };
    return {limited(shift.x(), box.left(), box.right(), level.size.width()),
            limited(shift.y(), box.top(), box.bottom(), level.size.height())};
}

QPointF shiftWithin(const Level& level, const QList<ObjectRef>& objects, QPointF shift)
{
    for (const MapObject* object : findObjects(level, objects)) {
        if (object && object->isEntity())
            shift = shiftWithin(level, object->bounds(), shift);
    }
    return shift;
}

std::optional<ObjectRef> objectWithId(const Level& level, int id)
{
    std::optional<ObjectRef> found;
    forEachLayer(level.layers, [&](const Layer& layer) {
        const auto* objects = layer.as<ObjectLayer>();
        if (const MapObject* object = objects ? paintWithId(*objects, id) : nullptr)
            found = ObjectRef::to(layer.id, *object);
    });
    return found;
}

} // namespace mapwright
