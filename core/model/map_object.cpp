#include "core/model/map_object.h"

#include "core/base/lookup.h"

#include <QSet>
#include <QtMath>

namespace mapwright {

MapObject MapObject::entity(const QString& type, QPoint cell)
{
    return {.type = type, .position = cell};
}

QTransform MapObject::transform() const
{
    return QTransform::fromTranslate(position.x(), position.y()).rotate(rotation);
}

QRectF MapObject::localBounds() const
{
    return hasPoints() ? points.boundingRect() : QRectF({}, size);
}

QRectF MapObject::bounds() const
{
    return rotation == 0 ? localBounds().translated(position) : transform().mapRect(localBounds());
}

QPoint MapObject::cell() const
{
    const QPointF centre = bounds().center();
    return {qFloor(centre.x()), qFloor(centre.y())};
}

QString originStem(const MapObject& object)
{
    const QPoint cell = object.cell();
    return object.type + u'@' + QString::number(cell.x()) + u',' + QString::number(cell.y());
}

void assignOrigins(QList<MapObject>& objects, std::optional<quint64> seed)
{
    const auto hasNoOrigin = [](const MapObject& object) { return object.origin.isEmpty(); };
    if (std::ranges::none_of(std::as_const(objects), hasNoOrigin))
        return;
    QSet<QString> taken;
    for (const MapObject& object : std::as_const(objects))
        taken.insert(object.origin);
    const QString suffix = seed ? u'/' + QString::number(*seed) : QString();
    for (MapObject& object : objects) {
        if (!hasNoOrigin(object))
            continue;
        object.origin = firstFreeName(originStem(object) + suffix, "#",
                                      [&](const QString& name) { return taken.contains(name); });
        taken.insert(object.origin);
    }
}

} // namespace mapwright
