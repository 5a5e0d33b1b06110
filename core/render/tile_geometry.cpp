#include "core/render/tile_geometry.h"

#include "core/model/projection.h"

#include <QtMath>

namespace mapwright {

QSize artSizeOf(const Tileset* tileset, int index, QSize cellSize)
{
    const QSize size =
        tileset && tileset->hasTile(index) ? tileset->tileRect(index).size() : QSize();
    return size.isEmpty() ? cellSize : size;
}

QSize drawnSizeOf(const Tileset* tileset, int index, QSize cellSize)
{
    return tileset && tileset->rendersAtGridSize ? cellSize : artSizeOf(tileset, index, cellSize);
}

Turns turnsOn(const Level& level)
{
    return level.grid.orientation == Orientation::Hexagonal ? Turns::Sixths : Turns::Quarters;
}

QTransform tilePlacement(const Tileset* tileset, quint32 flips, Turns turns, QSizeF artSize,
                         const QRectF& box)
{
    double scaleX = box.width() / artSize.width();
    double scaleY = box.height() / artSize.height();
    if (tileset && tileset->preservesAspect)
        scaleX = scaleY = std::min(scaleX, scaleY);
    const QPoint offset = tileset ? tileset->tileOffset : QPoint();
    QPointF centre = box.center() + QPointF(offset.x() * scaleX, offset.y() * scaleY);

    const auto has = [flips](TileRef::Flip flip) { return (flips & flip) != 0; };
    bool mirrorsX = has(TileRef::Horizontal);
    bool mirrorsY = has(TileRef::Vertical);
    int degrees = 0;
    if (turns == Turns::Sixths) {
        degrees = (has(TileRef::Diagonal) ? 60 : 0) + (has(TileRef::Rotated) ? 120 : 0);
    } else if (has(TileRef::Diagonal)) {
        // A transposition is a flip and a quarter turn. The bottom left corner stays in place.
        degrees = 90;
        mirrorsX = has(TileRef::Vertical);
        mirrorsY = !has(TileRef::Horizontal);
        centre += QPointF(1, 1) * (box.height() - box.width()) / 2;
    }
    return QTransform::fromTranslate(centre.x(), centre.y())
        .rotate(degrees)
        .scale(mirrorsX ? -scaleX : scaleX, mirrorsY ? -scaleY : scaleY);
}

QMargins overhangOf(const Tileset& tileset, const Level& level)
{
    const QRectF cell({}, Projection(level).cellBox({}).size());
    // A missing tile is drawn too, as a placeholder.
    constexpr int missingIndex = -1;
    const QList<int> indexes = (tileset.isCollection ? tileset.tiles.keys() : QList{0})
                               << missingIndex;
    QRectF reach = cell;
    for (const int index : indexes) {
        const QSize art = artSizeOf(&tileset, index, level.tileSize);
        QRectF box({}, drawnSizeOf(&tileset, index, level.tileSize));
        box.moveBottom(cell.bottom());
        for (const quint32 flips : {0U, quint32(TileRef::Diagonal), quint32(TileRef::Rotated)})
            reach |=
                tilePlacement(&tileset, flips, turnsOn(level), art, box).mapRect(centredRect(art));
    }
    return {qCeil(-reach.left()), qCeil(-reach.top()), qCeil(reach.right() - cell.right()),
            qCeil(reach.bottom() - cell.bottom())};
}

} // namespace mapwright
