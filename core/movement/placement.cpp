#include "core/movement/placement.h"

#include "core/base/limits.h"
#include "core/movement/export_marks.h"

#include <QPainterPath>

#include "core/movement/blocking_rules.h"
#include <cmath>

namespace mapwright {

namespace {

/// A distance in cells that is much larger than rounding errors and much smaller than a pixel.
constexpr double tolerance = 1e-6;

int cellIndexAt(double coordinate)
{
    constexpr double maximum = 1 << 28;
    return int(std::floor(std::clamp(coordinate, -maximum, maximum)));
}

QPoint cellHolding(QPointF point)
{
    return {cellIndexAt(point.x() + tolerance), cellIndexAt(point.y() + tolerance)};
}

int nearestShift(double cells)
{
    const int length = cellIndexAt(std::abs(cells) + 0.5 - tolerance);
    return cells < 0 ? -length : length;
}

/// Returns what remains of a pixel offset after subtracting its whole cells.
QPointF remainderOf(QPointF pixels, const QTransform& pixelsToCells)
{
    const QPointF cells = pixelsToCells.map(pixels) - pixelsToCells.map(QPointF());
    const QPointF whole(nearestShift(cells.x()), nearestShift(cells.y()));
    const QTransform toPixels = pixelsToCells.inverted();
    const QPointF rest = pixels - (toPixels.map(whole) - toPixels.map(QPointF()));
    return rest.manhattanLength() < tolerance ? QPointF() : rest;
}

/// Returns the cells whose centres are in `area`. The right and bottom edges count as inside, and
/// the left and top edges do not.
QRect cellsCentredIn(const QRectF& area)
{
    return {cellHolding(area.topLeft() + QPointF(0.5, 0.5)),
            cellHolding(area.bottomRight() - QPointF(0.5, 0.5))};
}

bool isBox(const MapObject& object)
{
    using enum MapObject::Shape;
    return object.isSprite() || object.shape == Rectangle || object.shape == Text;
}

/// Returns the object's area in its own coordinates. The path is empty for a point or a line.
QPainterPath areaOf(const MapObject& object)
{
    const QRectF box = object.localBounds().normalized();
    QPainterPath path;
    if (isBox(object)) {
        path.addRect(box);
    } else if (object.shape == MapObject::Shape::Ellipse) {
        path.addEllipse(box);
    } else if (object.shape == MapObject::Shape::Capsule) {
        const double radius = std::min(box.width(), box.height()) / 2;
        path.addRoundedRect(box, radius, radius);
    } else if (object.shape == MapObject::Shape::Polygon) {
        path.addPolygon(object.points);
        path.closeSubpath();
    }
    return path;
}

QRegion cellsCentredIn(const QPainterPath& area, const QRect& bounds)
{
    const QRect box = cellsCentredIn(area.boundingRect());
    const QRect cells = box.isEmpty() ? QRect() : box & bounds;
    const auto isInside = [&](int x, int y) {
        return area.contains(QPointF(x + 0.5 - tolerance, y + 0.5 - tolerance));
    };
    QList<QRect> runs;
    forEachCell(cells, [&](QPoint cell) {
        if (!isInside(cell.x(), cell.y()))
            return;
        if (!runs.isEmpty() && runs.last().topRight() == cell - QPoint(1, 0))
            runs.last().setRight(cell.x());
        else
            runs.append({cell, cell});
    });
    QRegion region;
    region.setRects(runs.constData(), int(runs.size()));
    return region;
}

QRegion cellsAlong(const QPolygonF& line, const QRect& bounds)
{
    constexpr double maximumSamples = 4.0 * limits::levelSide;
    QRegion cells;
    for (qsizetype index = 1; index < line.size(); ++index) {
        const QLineF part(line[index - 1], line[index]);
        const int samples = 1 + int(std::min(2 * part.length(), maximumSamples));
        for (int sample = 0; sample < samples; ++sample) {
            const QPoint cell = cellHolding(part.pointAt((sample + 0.5) / samples));
            cells += QRect(cell, cell) & bounds;
        }
    }
    return cells;
}

} // namespace

QPointF gridOffsetOf(const Level& level)
{
    QList<PlacedLayer> layers = level.placedLayers();
    if (level.content<TerrainLayer>(level.baseLayers.terrain))
        return level.placedLayer(level.baseLayers.terrain).offset;
    for (const PlacedLayer& placed : std::as_const(layers)) {
        if (placed.layer->as<TerrainLayer>())
            return placed.offset;
    }
    if (level.fill)
        return level.placedLayer(level.fill->style.layer).offset;
    if (export_marks::usesExportedCollision(level))
        return level.placedLayer(export_marks::collisionLayerOf(level)->id).offset;

    layers.removeIf(
        [](const PlacedLayer& placed) { return !export_marks::isLevelTileLayer(*placed.layer); });
    if (layers.isEmpty())
        return {};
    const auto shiftLength = [](const PlacedLayer& placed) {
        return placed.offset.manhattanLength();
    };
    const QPointF ground = std::ranges::min(layers, {}, shiftLength).offset;
    const QSet<int> blocking = blockingLayerIds(level);
    for (const PlacedLayer& placed : std::as_const(layers)) {
        if (blocking.contains(placed.layer->id))
            return ground + remainderOf(placed.offset - ground,
                                        Projection(level).objectsToPixels().inverted());
    }
    return ground;
}

Placement::Placement(Definitions definitions, const Level& level)
    : m_definitions(std::move(definitions)), m_conventions(level.rules.conventions),
      m_projection(level), m_bounds(level.bounds()), m_tileSize(level.tileSize),
      m_isIsometric(level.grid.orientation == Orientation::Isometric),
      m_pixelsToCells(m_projection.objectsToPixels().inverted()), m_gridOffset(gridOffsetOf(level))
{
}

QPoint Placement::shiftOf(QPointF layerOffset) const
{
    const QPointF cells = m_pixelsToCells.map(layerOffset) - m_pixelsToCells.map(m_gridOffset);
    return {nearestShift(cells.x()), nearestShift(cells.y())};
}

bool Placement::isOnGrid(QPointF layerOffset) const
{
    return remainderOf(layerOffset - m_gridOffset, m_pixelsToCells).isNull();
}

QPointF Placement::displacementOf(TileRef tile) const
{
    const Tileset* tileset = m_definitions.tilesetOf(tile);
    if (!tileset || tileset->tileOffset.isNull())
        return {};
    const QSize art =
        tileset->hasTile(tile.index()) ? tileset->tileRect(tile.index()).size() : tileset->tileSize;
    const QPoint offset = tileset->tileOffset;
    if (tileset->rendersAtGridSize && !art.isEmpty()) {
        return {double(offset.x()) * m_tileSize.width() / art.width(),
                double(offset.y()) * m_tileSize.height() / art.height()};
    }
    // A larger image extends up and to the right.
    const QSize spare = (art - m_tileSize).expandedTo({0, 0});
    return QPoint(std::clamp(0, offset.x(), offset.x() + spare.width()),
                  std::clamp(0, offset.y() - spare.height(), offset.y()));
}

QPoint Placement::shiftOf(QPointF layerOffset, TileRef tile) const
{
    return shiftOf(layerOffset + displacementOf(tile));
}

QList<QPoint> Placement::tileShifts(QPointF layerOffset) const
{
    QList<QPoint> shifts{shiftOf(layerOffset)};
    for (const Tileset& tileset : m_definitions.tilesets) {
        if (tileset.tileOffset.isNull())
            continue;
        for (const int index : tileset.tiles.keys() + QList{0}) {
            const QPoint shift = shiftOf(layerOffset, TileRef(tileset.id, index));
            if (!shifts.contains(shift))
                shifts.append(shift);
        }
    }
    return shifts;
}

QString Placement::classOf(const MapObject& object) const
{
    return classOfObject(m_definitions, object);
}

QString Placement::entityKeyOf(const MapObject& object) const
{
    return entityKeyOfObject(m_definitions, m_conventions, object);
}

bool Placement::standsUpright(const MapObject& object) const
{
    return m_isIsometric && object.shape == MapObject::Shape::Tile;
}

QTransform Placement::toCells(const MapObject& object, QPointF layerOffset) const
{
    if (object.isEntity()) {
        const QPoint shift = layerOffset == m_gridOffset ? QPoint() : shiftOf(layerOffset);
        return object.transform() * QTransform::fromTranslate(shift.x(), shift.y());
    }
    const Tileset* tileset = m_definitions.tilesetOf(object.tile);
    QTransform toPixels = m_projection.transformOf(object, tileset);
    if (standsUpright(object)) {
        layerOffset += displacementOf(object.tile);
    } else if (tileset && tileset->hasTile(object.tile.index())) {
        // The offset is scaled and rotated with the image.
        const QSize art = tileset->tileRect(object.tile.index()).size().expandedTo({1, 1});
        toPixels.translate(tileset->tileOffset.x() * object.size.width() / art.width(),
                           tileset->tileOffset.y() * object.size.height() / art.height());
    }
    const QPointF shift = layerOffset - m_gridOffset;
    return toPixels * QTransform::fromTranslate(shift.x(), shift.y()) * m_pixelsToCells;
}

QRegion Placement::cellsCoveredBy(const MapObject& object, QPointF layerOffset) const
{
    const QTransform transform = toCells(object, layerOffset);
    if (standsUpright(object)) {
        // The object's base point is on the bottom corner of its cell, or inside the cell.
        const QPointF foot = transform.map(QPointF(object.size.width() / 2, object.size.height()));
        const QPoint cell = cellHolding(foot - QPointF(0.01, 0.01));
        return QRect(cell, cell) & m_bounds;
    }
    if (!isBox(object) || transform.type() > QTransform::TxScale)
        return cellsCentredIn(transform.map(areaOf(object)), m_bounds);
    const QRect cells = cellsCentredIn(transform.mapRect(object.localBounds()));
    return cells.isEmpty() ? QRect() : cells & m_bounds;
}

QRegion Placement::drawnCellsOf(const MapObject& object, QPointF layerOffset) const
{
    QRegion cells = cellsCoveredBy(object, layerOffset);
    if (!cells.isEmpty())
        return cells;
    const QTransform transform = toCells(object, layerOffset);
    const QRectF box =
        object.shape == MapObject::Shape::Point ? QRectF() : object.localBounds().normalized();
    const QPointF middle = box.center();
    if (object.hasPoints()) {
        cells = cellsAlong(transform.map(object.points), m_bounds);
    } else if (!standsUpright(object) && std::max(box.width(), box.height()) > 1) {
        const QPointF half = box.width() > box.height() ? QPointF(box.width() - 1, 0) / 2
                                                        : QPointF(0, box.height() - 1) / 2;
        cells = cellsAlong(transform.map(QPolygonF{middle - half, middle + half}), m_bounds);
    }
    const QPoint centre = cellHolding(transform.map(middle));
    return cells.isEmpty() ? QRect(centre, centre) : cells;
}

QRegion Placement::cellsOfEntity(const MapObject& object, QPointF layerOffset) const
{
    if (layerOffset == m_gridOffset && IndexedObjects::isPlain(object))
        return QRect(object.cell(), QSize(1, 1));
    QRegion drawn = drawnCellsOf(object, layerOffset);
    const std::optional<QRect> stated =
        export_marks::rectIn(export_marks::valueOf(object.properties, export_marks::cells));
    if (!stated)
        return drawn;
    const QRect cells = stated->translated(drawn.boundingRect().topLeft());
    return cells.intersects(m_bounds) ? cells & m_bounds : QRect(cells.topLeft(), QSize(1, 1));
}

bool Placement::isOutside(const MapObject& object, QPointF layerOffset) const
{
    const QRectF box = toCells(object, layerOffset).mapRect(object.localBounds());
    return std::min(box.right(), box.bottom()) < tolerance ||
           box.left() > m_bounds.width() - tolerance || box.top() > m_bounds.height() - tolerance;
}

} // namespace mapwright
