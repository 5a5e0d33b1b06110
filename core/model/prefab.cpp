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
    result.tiles = Raster<TileRef>(tiles.bounds().isEmpty() ? QRect() : result.cells.bounds());
    forEachCell(tiles.bounds(), [&](QPoint cell) {
        TileRef tile = tiles[cell].flippedBy(mirrored ? quint32(TileRef::Horizontal) : 0);
        for (int done = 0; done < quarters; ++done)
            tile = tile.flippedBy(TileRef::Diagonal | TileRef::Horizontal);
        result.tiles[moved({cell, cell}).topLeft()] = tile;
    });
    for (MapObject& entity : result.entities) {
        const QRect place = moved(entity.size == QSizeF(1, 1) ? QRect(entity.cell(), entity.cell())
                                                              : entity.cells());
        const QPointF from = std::exchange(entity.position, place.topLeft());
        entity.size = quarters % 2 == 0 ? entity.size : entity.size.transposed();
        mapPoints(entity.properties,
                  QTransform::fromTranslate(from.x(), from.y()) * turn *
                      QTransform::fromTranslate(-entity.position.x(), -entity.position.y()));
    }
    for (RandomPart& part : result.randomParts) {
        for (const QRect& rect : std::exchange(part.cells, {}))
            part.cells += moved(rect);
    }
    for (Socket& socket : result.sockets) {
        socket.cell = moved(socket.cells()).topLeft();
        socket.facing = direction.map(socket.facing);
    }
    return result;
}

void dropSidewaysProps(const Legend& legend, Prefab& turned)
{
    turned.entities.removeIf([&](const MapObject& entity) {
        const EntityType* type = legend.entityType(entity.type);
        return type && type->isProp && entity.size != type->size &&
               entity.size == type->size.transposed();
    });
}

} // namespace mapwright
