#include "core/generate/toolkit/prefab_pose.h"

#include "core/base/lookup.h"
#include "core/grid/shapes.h"
#include "core/render/tile_geometry.h"
#include <algorithm>

namespace mapwright {

namespace {

/// Returns the cells that the picture of `tile` covers when it lies in `cell` of a tile layer.
QRectF coverOfTile(const Tileset* tileset, TileRef tile, QPoint cell, QSize cellSize)
{
    const QSize art = artSizeOf(tileset, tile.index(), cellSize);
    QRectF box({}, drawnSizeOf(tileset, tile.index(), cellSize));
    box.moveBottom(cellSize.height());
    const QTransform toCells =
        tilePlacement(tileset, tile.flips(), Turns::Quarters, art, box) *
        QTransform::fromScale(1.0 / cellSize.width(), 1.0 / cellSize.height());
    return toCells.mapRect(centredRect(art)).translated(cell);
}

/// Returns a tile object whose picture covers `cover`, whatever offset its tileset has.
MapObject tileObjectCovering(const Tileset* tileset, TileRef tile, const QRectF& cover,
                             QSize cellSize)
{
    MapObject object = MapObject::ofTile(tile, cover);
    const double cellAspect = double(cellSize.width()) / cellSize.height();
    // An object is rotated in pixels, not in cells.
    if (object.rotation != 0)
        object.size = {object.size.width() / cellAspect, object.size.height() * cellAspect};
    if (tileset) {
        const QSize art = artSizeOf(tileset, tile.index(), cellSize);
        const QPointF scaled(
            tileset->tileOffset.x() * object.size.width() * cellSize.width() / art.width(),
            tileset->tileOffset.y() * object.size.height() * cellSize.height() / art.height());
        const QPointF shift = QTransform().rotate(object.rotation).map(scaled);
        object.position -= QPointF(shift.x() / cellSize.width(), shift.y() / cellSize.height());
    }
    return object;
}

} // namespace

PrefabPose PrefabPose::of(const Prefab& drawn, int quarters, bool isMirrored)
{
    PrefabPose pose{.prefab = drawn.turned(quarters, isMirrored), .drawnTiles = drawn.tiles};
    Raster<quint8> isPart(pose.prefab.cells.bounds());
    std::ranges::transform(pose.prefab.cells.values(), isPart.values().begin(),
                           [](Cell cell) { return !cell.isEmpty(); });
    pose.outline = shapes::fromMask(isPart);
    pose.turn = QTransform::fromScale(isMirrored ? -1 : 1, 1) * QTransform().rotate(90 * quarters);
    const QRectF box = pose.turn.mapRect(QRectF(drawn.cells.bounds()));
    pose.turn *= QTransform::fromTranslate(-box.left(), -box.top());
    return pose;
}

std::vector<PrefabPose> PrefabPose::allOf(const Prefab& drawn)
{
    std::vector<PrefabPose> poses;
    for (const int quarters : drawn.turns) {
        poses.push_back(of(drawn, quarters, false));
        if (drawn.mirrors)
            poses.push_back(of(drawn, quarters, true));
    }
    return poses;
}

QList<MapObject> PrefabPose::tileObjects(const QList<Tileset>& tilesets, QSize cellSize) const
{
    QList<MapObject> objects;
    forEachCell(drawnTiles.bounds(), [&](QPoint cell) {
        const TileRef tile = drawnTiles[cell];
        if (tile.isNull())
            return;
        const Tileset* tileset = findBy(tilesets, &Tileset::id, tile.tilesetId());
        const QPoint turnedCell = turn.mapRect(QRectF(cell, QSizeF(1, 1))).toRect().topLeft();
        objects.append(tileObjectCovering(tileset, prefab.tiles[turnedCell],
                                          turn.mapRect(coverOfTile(tileset, tile, cell, cellSize)),
                                          cellSize));
    });
    return objects;
}

} // namespace mapwright
