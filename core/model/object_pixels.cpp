#include "core/model/object_pixels.h"

#include <cmath>

namespace mapwright {

namespace {

/// Rounds away the floating-point error from multiplying by the tile size.
double roundedPixels(double pixels)
{
    constexpr double precision = 1e4;
    return std::round(pixels * precision) / precision + 0.0;
}

/// Compares exactly, because Qt's comparison of points and sizes is fuzzy.
bool isSamePoint(QPointF a, QPointF b)
{
    return a.x() == b.x() && a.y() == b.y();
}

QPointF farCorner(QSizeF size)
{
    return {size.width(), size.height()};
}

/// Returns the offset from an object's top left corner to its anchor, in the level's cells.
QPointF offsetToAnchor(const MapObject& object, QPointF anchor)
{
    return QTransform()
        .rotate(object.rotation)
        .map(QPointF(anchor.x() * object.size.width(), anchor.y() * object.size.height()));
}

void setCells(MapObject& object, const ObjectPixels& pixels, const ObjectSpace& space,
              QPointF anchor)
{
    const auto inCells = [&](QPointF point) {
        return QPointF(point.x() / space.unit.width(), point.y() / space.unit.height());
    };
    const QPointF size = inCells(farCorner(pixels.size));
    object.size = {size.x(), size.y()};
    object.position = inCells(pixels.position - space.origin) - offsetToAnchor(object, anchor);
    object.points.clear();
    std::ranges::transform(pixels.points, std::back_inserter(object.points), inCells);
}

} // namespace

ObjectSpace ObjectSpace::of(const Level& level)
{
    const bool isIsometric = level.grid.orientation == Orientation::Isometric;
    const QSize unit(isIsometric ? level.tileSize.height() : level.tileSize.width(),
                     level.tileSize.height());
    QSize step = unit;
    if (level.grid.orientation == Orientation::Staggered ||
        level.grid.orientation == Orientation::Hexagonal) {
        const int side = level.grid.orientation == Orientation::Hexagonal ? level.grid.hexSide : 0;
        int& along = level.grid.stagger.alongX ? step.rwidth() : step.rheight();
        int& across = level.grid.stagger.alongX ? step.rheight() : step.rwidth();
        along = (along - side) / 2 + side;
        across = across / 2 * 2;
    }
    return {unit,
            {double(level.tiled.origin.x()) * step.width(),
             double(level.tiled.origin.y()) * step.height()},
            isIsometric};
}

QPointF ObjectSpace::anchorOf(const MapObject& object, const Tileset* tileset) const
{
    if (!object.isSprite())
        return {};
    if (!tileset || tileset->alignment == Tileset::Alignment::Unspecified)
        return {isIsometric ? 0.5 : 0, 1};
    const auto [row, column] = std::div(int(tileset->alignment) - 1, 3);
    return {column / 2.0, row / 2.0};
}

ObjectPixels ObjectSpace::pixelsOf(const MapObject& object, const Tileset* tileset) const
{
    const QPointF anchor = anchorOf(object, tileset);
    if (const std::optional<ObjectPixels>& exact = *object.exactPixels) {
        MapObject asRead = object;
        setCells(asRead, *exact, *this, anchor);
        if (asRead.position == object.position && asRead.size == object.size &&
            asRead.points == object.points)
            return *exact;
    }
    const auto inPixels = [this](QPointF cells) {
        return QPointF(roundedPixels(cells.x() * unit.width()),
                       roundedPixels(cells.y() * unit.height()));
    };
    const bool hasSize = !object.hasPoints() && object.shape != MapObject::Shape::Point;
    const QPointF size = hasSize ? inPixels(farCorner(object.size)) : QPointF();
    const QPointF corner(origin.x() / unit.width(), origin.y() / unit.height());
    ObjectPixels pixels{inPixels(corner + object.position + offsetToAnchor(object, anchor)),
                        {size.x(), size.y()}};
    std::ranges::transform(object.points, std::back_inserter(pixels.points), inPixels);
    return pixels;
}

void ObjectSpace::setPixels(MapObject& object, const ObjectPixels& pixels,
                            const Tileset* tileset) const
{
    setCells(object, pixels, *this, anchorOf(object, tileset));
    object.exactPixels = {};
    const ObjectPixels back = pixelsOf(object, tileset);
    if (!isSamePoint(back.position, pixels.position) ||
        !isSamePoint(farCorner(back.size), farCorner(pixels.size)) ||
        !std::ranges::equal(back.points, pixels.points, isSamePoint))
        object.exactPixels.edit() = pixels;
}

} // namespace mapwright
