#include "core/edit/turn.h"

#include "core/edit/object_geometry.h"

#include <QtMath>

#include <array>
#include <cmath>

namespace mapwright {

QTransform turnAbout(Turn turn, QPointF centre)
{
    QTransform transform = QTransform::fromTranslate(centre.x(), centre.y());
    if (turn == Turn::FlipX || turn == Turn::FlipY)
        transform.scale(turn == Turn::FlipX ? -1 : 1, turn == Turn::FlipY ? -1 : 1);
    else
        transform.rotate(turn == Turn::Clockwise ? 90 : -90);
    return transform.translate(-centre.x(), -centre.y());
}

QTransform turnInPlace(Turn turn, const QRect& box)
{
    const QTransform about = turnAbout(turn, {});
    const QRect turned = about.mapRect(QRectF(box)).toRect();
    // Division rounds towards zero, so that turning back returns to the same place.
    const QPoint corner = box.topLeft() + QPoint((box.width() - turned.width()) / 2,
                                                 (box.height() - turned.height()) / 2);
    return about * QTransform::fromTranslate(corner.x() - turned.x(), corner.y() - turned.y());
}

QPoint mapCell(const QTransform& transform, QPoint cell)
{
    const QPointF centre = transform.map(QPointF(cell) + QPointF(0.5, 0.5));
    return {qFloor(centre.x()), qFloor(centre.y())};
}

QRegion mapCells(const QTransform& transform, const QRegion& cells)
{
    if (transform.type() <= QTransform::TxTranslate)
        return transform.map(cells);
    // Merging in pairs takes nearly linear time; adding rectangles one by one would be quadratic.
    QList<QRegion> parts;
    for (const QRect& rect : cells)
        parts.append(transform.mapRect(QRectF(rect)).toRect());
    for (qsizetype stride = 1; stride < parts.size(); stride *= 2) {
        for (qsizetype index = 0; index + stride < parts.size(); index += 2 * stride)
            parts[index] += parts[index + stride];
    }
    return parts.value(0);
}

TileRef turnedTile(TileRef tile, Turn turn)
{
    // In the order of Turn.
    constexpr std::array<quint32, 4> flips{TileRef::Horizontal, TileRef::Vertical,
                                           TileRef::Diagonal | TileRef::Horizontal,
                                           TileRef::Diagonal | TileRef::Vertical};
    return tile.flippedBy(flips.at(std::size_t(turn)));
}

void turnObject(MapObject& object, Turn turn, const QTransform& transform)
{
    const QPointF position = object.position;
    const QPointF centre = transform.map(centreOf(object));
    if (turn == Turn::FlipX || turn == Turn::FlipY) {
        setRotation(object, -object.rotation);
        object.points = turnAbout(turn, {}).map(object.points);
        object.tile = turnedTile(object.tile, turn);
    } else if (!object.isEntity() && object.shape != MapObject::Shape::Point) {
        setRotation(object, object.rotation + (turn == Turn::Clockwise ? 90 : -90));
    }

    object.position += centre - centreOf(object);
    // An entity stays upright, so one that is not square would land between cells.
    if (object.isEntity() && position == QPointF(position.toPoint()) &&
        object.size.width() != object.size.height())
        object.position = {std::floor(object.position.x()), std::floor(object.position.y())};
    mapPoints(object.properties,
              QTransform::fromTranslate(position.x(), position.y()) * transform *
                  QTransform::fromTranslate(-object.position.x(), -object.position.y()));
}

} // namespace mapwright
