#include "core/model/map_object.h"

#include "core/model/lookup.h"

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

void assignOrigins(QList<MapObject>& objects)
{
    QSet<QString> taken;
    QHash<QString, int> counts;
    for (const MapObject& object : std::as_const(objects)) {
        taken.insert(object.origin);
        ++counts[object.type];
    }
    for (MapObject& object : objects) {
        if (!object.origin.isEmpty())
            continue;
        const QPoint cell = object.cell();
        // The only one of its kind is the same one wherever a reroll puts it.
        const QString place = object.isEntity() && counts[object.type] == 1
                                  ? "only"
                                  : QString("%1,%2").arg(cell.x()).arg(cell.y());
        const QString wanted = object.type + u'@' + place;
        object.origin =
            firstFreeName(wanted, "#", [&](const QString& name) { return taken.contains(name); });
        taken.insert(object.origin);
    }
}

} // namespace mapwright
