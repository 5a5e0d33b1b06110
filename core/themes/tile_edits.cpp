#include "core/themes/tile_edits.h"

#include "core/base/lookup.h"
#include "core/grid/regions.h"
#include "core/grid/shapes.h"
#include <QLineF>
#include <QPainterPath>

namespace mapwright {

namespace {

/// Appends the points between `first` and `last` that stray from the straight line by more than
/// `tolerance`, as in the algorithm of Douglas and Peucker.
void appendBends(const QPolygonF& outline, qsizetype first, qsizetype last, double tolerance,
                 QPolygonF& kept)
{
    const QLineF chord(outline[first], outline[last]);
    qsizetype farthest = first;
    double distance = tolerance;
    for (qsizetype index = first + 1; index < last; ++index) {
        const QPointF arm = outline[index] - chord.p1();
        const double away =
            chord.isNull() ? QLineF({}, arm).length()
                           : std::abs(arm.x() * chord.dy() - arm.y() * chord.dx()) / chord.length();
        if (away > distance) {
            farthest = index;
            distance = away;
        }
    }
    if (farthest == first)
        return;
    appendBends(outline, first, farthest, tolerance, kept);
    kept.append(outline[farthest]);
    appendBends(outline, farthest, last, tolerance, kept);
}

MapObject shapeAround(const QRegion& pixels, double tolerance)
{
    const QRect box = pixels.boundingRect();
    const MapObject rectangle{
        .shape = MapObject::Shape::Rectangle, .position = box.topLeft(), .size = box.size()};
    QPainterPath path;
    path.addRegion(pixels);
    // The other outlines are those of holes.
    const QPolygonF outline =
        std::ranges::max(path.simplified().toSubpathPolygons(), {}, [](const QPolygonF& each) {
            return each.boundingRect().width() * each.boundingRect().height();
        });
    QPolygonF corners{outline.first()};
    appendBends(outline, 0, outline.size() - 1, tolerance, corners);
    const auto isBoxCorner = [whole = QPolygonF(QRectF(box))](QPointF corner) {
        return whole.contains(corner);
    };
    if (corners.size() < 3 || (corners.size() == 4 && std::ranges::all_of(corners, isBoxCorner)))
        return rectangle;
    return {.shape = MapObject::Shape::Polygon,
            .position = corners.first(),
            .size = {0, 0},
            .points = corners.translated(-corners.first())};
}

} // namespace

void editTile(Tileset& tileset, int index, const std::function<void(TileData&)>& change)
{
    TileData tile = tileset.tiles.value(index);
    change(tile);
    if (tile == TileData() && !tileset.isCollection)
        tileset.tiles.remove(index);
    else
        tileset.tiles[index] = tile;
}

QList<MapObject> collisionShapesOf(const TileData& tile)
{
    const auto* layer = tile.collision ? tile.collision->as<ObjectLayer>() : nullptr;
    return layer ? layer->paint : QList<MapObject>();
}

void setCollisionShapes(TileData& tile, QList<MapObject> shapes)
{
    for (MapObject& shape : shapes)
        shape.id = shape.id == 0 ? nextIdIn(shapes) : shape.id;
    if (shapes.isEmpty()) {
        tile.collision.reset();
        return;
    }
    if (!tile.collision)
        tile.collision = Layer{.content = ObjectLayer()};
    tile.collision->as<ObjectLayer>()->paint = shapes;
}

QList<MapObject> traceShapes(const QImage& picture)
{
    constexpr qint64 minimumPixels = 4;
    constexpr qsizetype maximumShapes = 16;
    Raster<quint8> isOpaque(picture.size());
    forEachCell(picture.rect(),
                [&](QPoint at) { isOpaque[at] = quint8(picture.pixelColor(at).alpha() > 127); });
    const Regions parts(isOpaque);
    QList<int> largest(parts.count());
    std::iota(largest.begin(), largest.end(), 0);
    std::ranges::stable_sort(largest, std::greater(),
                             [&](int part) { return parts.all()[part].cellCount; });

    const double tolerance = std::max(1.0, std::max(picture.width(), picture.height()) / 48.0);
    QList<MapObject> traced;
    for (const int part : largest.mid(0, maximumShapes)) {
        if (parts.all()[part].cellCount >= minimumPixels)
            traced.append(
                shapeAround(shapes::joinedTo(isOpaque, parts.all()[part].anchor), tolerance));
    }
    return traced;
}

} // namespace mapwright
