#include "core/render/placeholders.h"

#include "core/render/tile_art.h"

#include <QPainter>
#include <algorithm>

namespace mapwright {

namespace {

constexpr QColor missingColour(0xe0, 0x40, 0xd0);

/// A terrain's tiles lie together in their sheet, so tiles that are near get similar colours.
QColor placeholderColour(const Tileset* tileset, TileRef tile)
{
    const int firstHue = tile.tilesetId() * 137;
    if (!tileset || tileset->columns() == 0 || tile.index() >= tileset->tileCount())
        return QColor::fromHsv((firstHue + tile.index() * 137) % 360, 80,
                               110 + tile.index() % 4 * 30);
    const int columns = tileset->columns();
    return QColor::fromHsv((firstHue + 300 * (tile.index() % columns) / columns) % 360, 90,
                           220 - 150 * (tile.index() / columns) / tileset->rows());
}

QImage framedImage(QSize size, const QColor& fill, const QColor& frame)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(fill);
    QPainter painter(&image);
    painter.setPen(frame);
    painter.drawRect(image.rect().adjusted(0, 0, -1, -1));
    painter.end();
    return image;
}

} // namespace

QImage tilePlaceholder(const Tileset* tileset, TileRef tile, QSize size, QSize cellSize)
{
    const bool isLarge = size.boundedTo(cellSize) != size;
    const QColor colour = placeholderColour(tileset, tile);
    QColor fill = colour;
    fill.setAlpha(isLarge ? 110 : 255);
    QImage image = framedImage(size, fill, colour.darker(isLarge ? 160 : 115));
    const int mark = std::max(1, std::min({size.width(), size.height(), cellSize.width()}) / 5);
    QPainter(&image).fillRect(0, 0, mark, mark, missingColour);
    return image;
}

QImage imagePlaceholder(QSize size)
{
    QColor fill = missingColour;
    fill.setAlpha(24);
    return framedImage(size, fill, missingColour);
}

bool isSheetMissing(TileArt& art, int tilesetId)
{
    const Tileset* tileset = art.tileset(tilesetId);
    if (!tileset || tileset->isBuiltIn())
        return false;
    if (tileset->isMissing)
        art.tile({tilesetId, 0}); // This adds its file to TileArt::missingFiles().
    return tileset->isMissing || (!tileset->isCollection && art.sheet(*tileset).isNull());
}

bool isBlank(const QImage& image)
{
    const QImage pixels = image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    return std::all_of(pixels.constBits(), pixels.constBits() + pixels.sizeInBytes(),
                       std::logical_not());
}

} // namespace mapwright
