#include "core/formats/ldtk/sheet.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/paths.h"
#include "core/render/image_reader.h"

namespace mapwright::ldtk {

Sheet Sheet::read(const JsonNode& definition, const QDir& folder, bool hasPartialTiles)
{
    const int side = definition["tileGridSize"].integer(1, limits::tileSide);
    Sheet sheet{
        definition["uid"].integer(0, limits::id),
        {.name = definition["identifier"].text(),
         .image = resolvePath(definition["relPath"].textOr({}).replace(u'\\', u'/'), folder),
         .imageSize = {definition["pxWid"].integer(0, limits::imageSide),
                       definition["pxHei"].integer(0, limits::imageSide)},
         .tileSize = {side, side},
         .margin = definition["padding"].integerOr(0, 0, limits::tileSide),
         .spacing = definition["spacing"].integerOr(0, 0, limits::tileSide)}};
    Tileset& tileset = sheet.tileset;
    const int pitch = side + tileset.spacing;
    const auto count = [&](int pixels) {
        return std::max(1, (pixels - 2 * tileset.margin + pitch - 1) / pitch);
    };
    sheet.columns = count(tileset.imageSize.width());
    sheet.rows = count(tileset.imageSize.height());
    if (hasPartialTiles)
        tileset.imageSize =
            tileset.imageSize.expandedTo(QSize(sheet.columns, sheet.rows) * pitch +
                                         QSize(1, 1) * (tileset.margin - tileset.spacing));
    if (!limits::isWithinImageLimits(tileset.imageSize))
        definition["pxWid"].fail(imageLimitMessage());
    if (tileset.tileCount() > TileRef::lastIndex + 1)
        definition.fail(
            Tr::tr("the tileset has more tiles than the limit of %1").arg(TileRef::lastIndex + 1));
    sheet.opaqueTiles = definition["cachedPixelData"].value()["opaqueTiles"].toString();
    return sheet;
}

TileRef Sheet::tileOf(int id) const
{
    const QPoint place = placeOf(id);
    if (tileset.id == 0 || id < 0 || place.x() >= tileset.columns() || place.y() >= tileset.rows())
        return {};
    return {tileset.id, place.y() * tileset.columns() + place.x()};
}

int Sheet::idOf(TileRef tile) const
{
    if (tile.isNull() || tile.tilesetId() != tileset.id ||
        (tile.flips() & TileRef::Diagonal) != 0 || !tileset.hasTile(tile.index()))
        return -1;
    const auto [row, column] = std::div(tile.index(), tileset.columns());
    return column < columns && row < rows ? row * columns + column : -1;
}

QJsonObject Sheet::tileJson(TileRef tile, QPoint pixel, double opacity,
                            const QJsonArray& origin) const
{
    return {{"px", toJson(pixel)},   {"src", toJson(tileset.tileRect(tile.index()).topLeft())},
            {"f", flipCodeOf(tile)}, {"t", idOf(tile)},
            {"d", origin},           {"a", opacity}};
}

} // namespace mapwright::ldtk
