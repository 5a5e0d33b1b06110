#include "core/autotile/swatches.h"

#include <QPainter>

namespace mapwright::swatches {

namespace {

constexpr int columns = 16;
/// This index follows the collision tile and one tile for each terrain id.
constexpr int unknownEntity = lastTerrainId + 1;
constexpr int firstEntity = unknownEntity + 1;

void drawToken(QPainter& painter, const QRect& tile, const QColor& colour)
{
    painter.setPen(colour.darker(300));
    painter.setBrush(colour);
    const int inset = tile.width() / 8;
    painter.drawEllipse(tile.adjusted(inset, inset, -inset - 1, -inset - 1));
}

} // namespace

TileRef of(const Terrain& terrain)
{
    return {tilesetId, terrain.id};
}

TileRef of(const Legend& legend, const QString& entityType)
{
    const EntityType* type = legend.entityType(entityType);
    return {tilesetId, type ? firstEntity + int(type - legend.entityTypes.data()) : unknownEntity};
}

Tileset tileset(const Legend& legend, QSize tileSize)
{
    const int rows = (firstEntity + int(legend.entityTypes.size()) + columns - 1) / columns;
    return {tilesetId,
            "swatches",
            {},
            {columns * tileSize.width(), rows * tileSize.height()},
            tileSize};
}

QImage image(const Legend& legend, QSize tileSize)
{
    const Tileset sheet = tileset(legend, tileSize);
    QImage image(sheet.imageSize, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.fillRect(sheet.tileRect(collision.index()), QColor(255, 0, 64, 128));
    for (const Terrain& terrain : legend.terrains) {
        const QRect tile = sheet.tileRect(terrain.id);
        const int inset = terrain.isFeature() ? tile.width() / 8 : 0;
        painter.fillRect(tile.adjusted(inset, inset, -inset, -inset), terrain.colour);
    }
    drawToken(painter, sheet.tileRect(unknownEntity), Qt::magenta);
    for (const EntityType& type : legend.entityTypes)
        drawToken(painter, sheet.tileRect(of(legend, type.key).index()), type.colour);
    return image;
}

} // namespace mapwright::swatches
