#include "core/model/prefab.h"

namespace mapwright {

QRect Socket::cells() const
{
    return {cell, facing.x() == 0 ? QSize(width, 1) : QSize(1, width)};
}

Prefab Prefab::turned(int quarters, bool mirrored) const
{
    QTransform turn =
        QTransform::fromScale(mirrored ? -1 : 1, 1) * QTransform().rotate(90 * quarters);
    const QTransform direction = turn;
    const QRectF box = turn.mapRect(QRectF(cells.bounds()));
    turn *= QTransform::fromTranslate(-box.left(), -box.top());
    const auto moved = [&](const QRect& rect) { return turn.mapRect(QRectF(rect)).toRect(); };

    Prefab result = *this;
    result.cells = Raster<Cell>(moved(cells.bounds()));
    forEachCell(cells.bounds(), [&](QPoint cell) {
        result.cells[moved({cell, cell}).topLeft()] = cells[cell];
    });
    for (MapObject& entity : result.entities) {
        const QPointF from =
            std::exchange(entity.position, moved({entity.cell(), entity.cell()}).topLeft());
        mapPoints(entity.properties,
                  QTransform::fromTranslate(from.x(), from.y()) * turn *
                      QTransform::fromTranslate(-entity.position.x(), -entity.position.y()));
    }
    for (Socket& socket : result.sockets) {
        socket.cell = moved(socket.cells()).topLeft();
        socket.facing = direction.map(socket.facing);
    }
    return result;
}

} // namespace mapwright
