#include "core/model/tileset.h"

namespace mapwright {

namespace {

int tilesAlong(const Tileset& tileset, int imageSide, int tileSide)
{
    if (tileset.isCollection || imageSide <= 0 || tileSide <= 0)
        return 0;
    return std::max(0,
                    (imageSide - tileset.margin + tileset.spacing) / (tileSide + tileset.spacing));
}

} // namespace

int Tileset::columns() const
{
    return tilesAlong(*this, imageSize.width(), tileSize.width());
}

int Tileset::rows() const
{
    return tilesAlong(*this, imageSize.height(), tileSize.height());
}

bool Tileset::hasTile(int index) const
{
    return isCollection ? tiles.contains(index) : index >= 0 && index < tileCount();
}

int Tileset::indexCount() const
{
    return std::max(
        {columns() * rows(), tiles.isEmpty() ? 0 : tiles.lastKey() + 1, reservedIndexes});
}

const TileData* Tileset::dataOf(int index) const
{
    const auto found = tiles.constFind(index);
    return found == tiles.cend() ? nullptr : &*found;
}

QRect Tileset::tileRect(int index) const
{
    if (const TileData* data = isCollection ? dataOf(index) : nullptr)
        return data->imageRect.isNull() ? QRect({}, data->imageSize) : data->imageRect;
    const int perRow = std::max(1, columns());
    return {QPoint(margin + index % perRow * (tileSize.width() + spacing),
                   margin + index / perRow * (tileSize.height() + spacing)),
            tileSize};
}

} // namespace mapwright
