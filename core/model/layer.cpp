#include "core/model/layer.h"

namespace mapwright {

Cell TerrainLayer::at(QPoint cell) const
{
    const Cell painted = paint.at(cell);
    return painted == Cell::untouched() ? base.at(cell) : painted;
}

Raster<Cell> TerrainLayer::read(const QRect& rect) const
{
    Raster<Cell> cells = base.read(rect);
    const Raster<Cell> painted = paint.read(rect);
    std::ranges::transform(
        painted.values(), cells.values(), cells.values().begin(),
        [](Cell over, Cell under) { return over == Cell::untouched() ? under : over; });
    return cells;
}

Layer::Content blankContent(Layer::Kind kind, QSize levelSize)
{
    switch (kind) {
    case Layer::Kind::Terrain:
        return TerrainLayer(levelSize);
    case Layer::Kind::Tile:
        return TileLayer{Grid<TileRef>(levelSize)};
    case Layer::Kind::Object:
        return ObjectLayer{};
    case Layer::Kind::Image:
        return ImageLayer{};
    case Layer::Kind::Auto:
        return AutoLayer{};
    case Layer::Kind::Group:
        break;
    }
    return GroupLayer{};
}

} // namespace mapwright
