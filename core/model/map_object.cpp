#include "core/model/map_object.h"

#include "core/base/lookup.h"

#include <QSet>
#include <QtMath>

#include <cmath>

namespace mapwright {

MapObject MapObject::entity(const QString& type, QPoint cell)
{
    return {.type = type, .position = cell};
}

MapObject MapObject::ofTile(TileRef tile, const QRectF& box)
{
    if ((tile.flips() & TileRef::Diagonal) == 0)
        return {.shape = Shape::Tile, .position = box.topLeft(), .size = box.size(), .tile = tile};
    return {.shape = Shape::Tile,
            .position = box.topRight(),
            .size = box.size().transposed(),
            .rotation = 90,
            .tile = tile.flippedBy(TileRef::Diagonal | TileRef::Vertical)};
}

QRect MapObject::cells() const
{
    return bounds().toAlignedRect() | QRect(cell(), cell());
}

TileRef MapObject::turnedTile() const
{
    const double quarters = std::fmod(std::fmod(rotation, 360) + 360, 360) / 90;
    TileRef turned = quarters == std::floor(quarters) ? tile : TileRef();
    for (int done = 0; done < int(quarters); ++done)
        turned = turned.flippedBy(TileRef::Diagonal | TileRef::Horizontal);
    return turned;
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
