#include "core/model/projection.h"

#include <cmath>

namespace mapwright {

namespace {

/// The maximum cell coordinate. It is small enough that sums of coordinates do not overflow int.
constexpr double maxProjectedCell = 1 << 28;

int flooredCells(double cells)
{
    return int(std::floor(std::clamp(cells, -maxProjectedCell, maxProjectedCell)));
}

/// Returns the cells whose coordinates are strictly inside `area`.
QRect cellsInside(const QRectF& area)
{
    return {QPoint(flooredCells(area.left()) + 1, flooredCells(area.top()) + 1),
            QPoint(-flooredCells(-area.right()) - 1, -flooredCells(-area.bottom()) - 1)};
}

} // namespace

Projection::Projection(const Level& level)
    : m_orientation(level.grid.orientation), m_renderOrder(level.grid.renderOrder),
      m_stagger(level.grid.stagger), m_space(ObjectSpace::of(level))
{
    if (isAffine())
        layOutAffine(level);
    else
        layOutStaggered(level);
}

void Projection::layOutAffine(const Level& level)
{
    const double width = level.tileSize.width();
    const double height = level.tileSize.height();
    m_box = {0, 0, width, height};
    QPointF perColumn(width, 0);
    QPointF perRow(0, height);
    // The corner of Tiled's cell (0, 0), in Tiled's pixels.
    QPointF tiledCorner;
    if (m_orientation == Orientation::Isometric) {
        perColumn = {width / 2, height / 2};
        perRow = {-width / 2, height / 2};
        m_box.moveLeft(-width / 2);
        const bool isStated = level.tiled.infinite && level.tiled.statedSize.isValid();
        tiledCorner.setX((isStated ? level.tiled.statedSize : level.size).height() * width / 2);
    } else if (m_orientation == Orientation::Oblique) {
        perColumn.setY(level.grid.skew.y());
        perRow.setX(level.grid.skew.x());
        m_box.moveLeft(level.grid.skew.x());
    }

    const auto along = [](QPointF x, QPointF y, QPointF start = {}) {
        return QTransform(x.x(), x.y(), y.x(), y.y(), start.x(), start.y());
    };
    const QRectF bounds = along(perColumn, perRow).mapRect(QRectF(level.bounds()));
    m_pixelSize = QSize(int(bounds.width()), int(bounds.height())).expandedTo({1, 1});
    m_fromCells = along(perColumn, perRow, -bounds.topLeft());
    m_toCells = m_fromCells.inverted();
    m_fromObjectPixels =
        along(perColumn / m_space.unit.width(), perRow / m_space.unit.height(), -bounds.topLeft());
    m_tiledOrigin = m_fromCells.map(QPointF(-level.tiled.origin)) - tiledCorner;
}

void Projection::layOutStaggered(const Level& level)
{
    const QPoint tile = asRows(QPoint(level.tileSize.width(), level.tileSize.height()));
    const int side = m_orientation == Orientation::Hexagonal ? level.grid.hexSide : 0;
    m_tip = (tile.y() - side) / 2;
    m_rowStep = std::max(1, m_tip + side);
    m_rowBox = {std::max(2, tile.x() / 2 * 2), m_rowStep + m_tip};
    if ((asRows(level.tiled.origin).y() & 1) != 0)
        m_stagger.even = !m_stagger.even;

    const QPoint cells = asRows(QPoint(level.size.width(), level.size.height()));
    const QPoint pixels =
        asRows(QPoint(cells.x() * m_rowBox.x() + (cells.y() > 1 ? m_rowBox.x() / 2 : 0),
                      cells.y() * m_rowStep + m_tip));
    m_pixelSize = {pixels.x(), pixels.y()};
    m_tiledOrigin = -m_space.origin;
}

bool Projection::isAffine() const
{
    return m_orientation != Orientation::Staggered && m_orientation != Orientation::Hexagonal;
}

QRectF Projection::cellBox(QPoint cell) const
{
    if (isAffine())
        return m_box.translated(m_fromCells.map(QPointF(cell)));
    const QPoint at = asRows(cell);
    const QPointF corner(double(at.x()) * m_rowBox.x() + shiftOf(at.y()),
                         double(at.y()) * m_rowStep);
    return {asRows(corner), asRows(corner + m_rowBox)};
}

QPolygonF Projection::cellOutline(QPoint cell) const
{
    if (isAffine()) {
        const QPolygonF square{{0, 0}, {1, 0}, {1, 1}, {0, 1}};
        return m_fromCells.map(square.translated(cell));
    }
    const double width = m_rowBox.x();
    QPolygonF outline{QPointF(width / 2, 0),     QPointF(width, m_tip),
                      QPointF(width, m_rowStep), QPointF(width / 2, m_rowBox.y()),
                      QPointF(0, m_rowStep),     QPointF(0, m_tip)};
    outline.erase(std::unique(outline.begin(), outline.end()), outline.end());
    for (QPointF& point : outline)
        point = asRows(point);
    if (m_stagger.alongX)
        std::ranges::reverse(outline);
    return outline.translated(cellBox(cell).topLeft());
}

double Projection::cellArea() const
{
    return isAffine() ? std::abs(m_fromCells.determinant()) : m_rowBox.x() * m_rowStep;
}

QPoint Projection::cellAt(QPointF pixel) const
{
    if (isAffine()) {
        // The inverse of a tile size such as 49 is inexact, which would map a cell's first pixel to
        // the previous cell.
        constexpr double epsilon = 1e-9;
        const QPointF cell = m_toCells.map(pixel);
        return {flooredCells(cell.x() + epsilon), flooredCells(cell.y() + epsilon)};
    }
    const QPointF at = asRows(pixel);
    const auto columnsIn = [&](int row) { return (at.x() - shiftOf(row)) / m_rowBox.x(); };
    int row = flooredCells(at.y() / m_rowStep);
    const double offCentre = std::abs(columnsIn(row) - flooredCells(columnsIn(row)) - 0.5);
    if (at.y() - double(row) * m_rowStep < 2 * offCentre * m_tip)
        --row;
    return asRows(QPoint(flooredCells(columnsIn(row)), row));
}

QRect Projection::cellsTouching(const QRectF& pixels) const
{
    if (isAffine()) {
        // A skew can collapse the level to a line. Then any cell may touch any pixel.
        if (!m_fromCells.isInvertible())
            return cellsInside(
                {-maxProjectedCell, -maxProjectedCell, 2 * maxProjectedCell, 2 * maxProjectedCell});
        const QRectF extent = boundsOf({0, 0, 1, 1}).translated(-m_fromCells.map(QPointF()));
        return cellsInside(m_toCells.mapRect(QRectF(pixels.topLeft() - extent.bottomRight(),
                                                    pixels.bottomRight() - extent.topLeft())));
    }
    const auto inCells = [this](QPointF at) {
        return asRows(QPointF(at.x() / m_rowBox.x(), at.y() / m_rowStep));
    };
    const QPointF extent(m_rowBox.x() * 1.5, m_rowBox.y());
    return cellsInside(
        {inCells(asRows(pixels.topLeft()) - extent), inCells(asRows(pixels.bottomRight()))});
}

QRectF Projection::boundsOf(const QRect& cells) const
{
    if (cells.isEmpty())
        return {};
    QRectF bounds = isAffine() ? m_fromCells.mapRect(QRectF(cells)) : QRectF();
    // Every second row is shifted, so the corner cells alone may not reach the edge.
    const QPoint step = asRows(QPoint(0, 1));
    for (const QPoint cell :
         {cells.topLeft(), cells.topRight(), cells.bottomLeft(), cells.bottomRight(),
          cells.topLeft() + step, cells.bottomRight() - step}) {
        if (cells.contains(cell))
            bounds |= cellBox(cell);
    }
    return bounds;
}

QTransform Projection::objectsToPixels() const
{
    return isAffine() ? m_fromCells
                      : QTransform::fromScale(m_space.unit.width(), m_space.unit.height());
}

QPointF Projection::anchorOf(const MapObject& object, const Tileset* tileset) const
{
    const MapObject& placed = object.isEntity() ? tileObjectFor(object, {}, tileset) : object;
    return m_fromObjectPixels.map(m_space.pixelsOf(placed, tileset).position - m_space.origin);
}

QTransform Projection::transformOf(const MapObject& object, const Tileset* tileset) const
{
    const QPointF anchor = anchorOf(object, tileset);
    QTransform turned = QTransform::fromTranslate(anchor.x(), anchor.y()).rotate(object.rotation);
    if (object.isSprite() || object.shape == MapObject::Shape::Text) {
        const QPointF fraction = m_space.anchorOf(object, tileset);
        return turned.scale(m_space.unit.width(), m_space.unit.height())
            .translate(-fraction.x() * object.size.width(), -fraction.y() * object.size.height());
    }
    const QTransform whole = objectsToPixels();
    return QTransform(whole.m11(), whole.m12(), whole.m21(), whole.m22(), 0, 0) * turned;
}

MapObject Projection::tileObjectFor(MapObject entity, TileRef tile, const Tileset* tileset) const
{
    entity.shape = MapObject::Shape::Tile;
    entity.tile = tile;
    if (m_orientation != Orientation::Isometric)
        return entity;
    const QTransform turn = QTransform().rotate(entity.rotation);
    const auto inBox = [&](QPointF fraction) {
        return turn.map(
            QPointF(fraction.x() * entity.size.width(), fraction.y() * entity.size.height()));
    };
    const QPointF fraction = m_space.anchorOf(entity, tileset);
    const QPointF foot = m_fromCells.map(entity.position + inBox({0.5, 0.5}));
    const QPointF anchor = foot + inBox(fraction - QPointF(0.5, 1)) * m_space.unit.height();
    entity.position = m_toCells.map(anchor) - inBox(fraction);
    return entity;
}

bool Projection::operator==(const Projection& other) const
{
    const auto valuesOf = [](const Projection& of) {
        return std::tie(of.m_orientation, of.m_renderOrder, of.m_stagger, of.m_space.unit,
                        of.m_pixelSize, of.m_tiledOrigin, of.m_fromCells, of.m_rowBox, of.m_tip);
    };
    return valuesOf(*this) == valuesOf(other);
}

} // namespace mapwright
