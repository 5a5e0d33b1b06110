#include "core/formats/tiled/engines/love_sprites.h"

#include "core/formats/tiled/engines/draft_tiles.h"
#include "core/movement/export_marks.h"
#include "core/render/tile_geometry.h"

#include <QPainter>
#include <numeric>
#include <span>

namespace mapwright {

QString addLoveImage(const QImage& image, const QString& name, ExportFiles& files)
{
    return files.add(files.baseName() + "-images/" + name + ".png", pngBytes(image));
}

bool isDarkenedBySti(const QImage& picture)
{
    constexpr int visibleLoss = 16;
    const QImage image = picture.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                           image.sizeInBytes() / sizeof(QRgb));
    return std::ranges::any_of(pixels, [](QRgb pixel) {
        return qGray(pixel) * (255 - qAlpha(pixel)) > 255 * visibleLoss;
    });
}

LoveSprites::LoveSprites(const Level& map, const QList<Tileset>& before, QList<Tileset>& tilesets,
                         const QSet<quint32>& onTileLayers, TileArt& art, ExportFiles& files)
    : m_map(map), m_before(before), m_tilesets(tilesets), m_onTileLayers(onTileLayers), m_art(art),
      m_files(files),
      // STI keeps the pictures of all maps' collections by their names.
      m_collection{.id = freeTilesetId(art, tilesets),
                   .name = files.baseName() + " sprites",
                   .isCollection = true,
                   .alignment = Tileset::Alignment::BottomLeft}
{
}

const Tileset& LoveSprites::tilesetOf(const MapObject& sprite) const
{
    return *findBy(m_before, &Tileset::id, sprite.tile.tilesetId());
}

ObjectPixels LoveSprites::drawnPixelsOf(const MapObject& sprite) const
{
    const Tileset& tileset = tilesetOf(sprite);
    const QSize art = artSizeOf(&tileset, sprite.tile.index(), m_map.tileSize);
    const QSizeF stated = m_space.pixelsOf(sprite, &tileset).size;
    const QSizeF size(stated.width() == 0 ? art.width() : stated.width(),
                      stated.height() == 0 ? art.height() : stated.height());
    const QPointF anchor = m_space.anchorOf(sprite, &tileset);
    const QRectF box({-anchor.x() * size.width(), -anchor.y() * size.height()}, size);
    const QRectF drawn =
        tilePlacement(&tileset, 0, Turns::Quarters, art, box).mapRect(centredRect(art));
    return {m_projection.anchorOf(sprite, &tileset) +
                QTransform().rotate(sprite.rotation).map(drawn.bottomLeft()),
            drawn.size()};
}

TileRef LoveSprites::firstFrameOf(const MapObject& sprite) const
{
    const TileData* data = tilesetOf(sprite).dataOf(sprite.tile.index());
    return data && !data->animation.isEmpty()
               ? TileRef(sprite.tile.tilesetId(), data->animation.first().tile, sprite.tile.flips())
               : sprite.tile;
}

bool LoveSprites::needsOwnTile(const MapObject& sprite) const
{
    if (sprite.tile.isNull())
        return false;
    const TileData* data = tilesetOf(sprite).dataOf(sprite.tile.index());
    const bool staysAnimated = data && !data->animation.isEmpty() &&
                               m_onTileLayers.contains(sprite.tile.withFlips(0).bits());
    return staysAnimated || firstFrameOf(sprite) != sprite.tile || sprite.opacity != 1 ||
           (sprite.tile.flips() != 0 && sprite.rotation != 0) ||
           (sprite.tile.flips() & TileRef::Diagonal) != 0;
}

bool LoveSprites::doTilesetsOverlap(const QList<MapObject>& objects) const
{
    QHash<QPoint, int> tilesetAt;
    bool doOverlap = false;
    for (const MapObject& sprite : objects) {
        if (sprite.tile.isNull())
            continue;
        const ObjectPixels pixels = drawnPixelsOf(sprite);
        const QRectF bounds = QTransform::fromTranslate(pixels.position.x(), pixels.position.y())
                                  .rotate(sprite.rotation)
                                  .mapRect(QRectF({0, -pixels.size.height()}, pixels.size));
        const QRect cells = m_projection.cellsTouching(bounds.adjusted(0.5, 0.5, -0.5, -0.5));
        forEachCell(cells & m_map.bounds(), [&](QPoint cell) {
            const int earlier = std::exchange(tilesetAt[cell], sprite.tile.tilesetId());
            doOverlap = doOverlap || (earlier != 0 && earlier != sprite.tile.tilesetId());
        });
        if (doOverlap)
            break;
    }
    return doOverlap;
}

TileRef LoveSprites::ownTileFor(const MapObject& sprite)
{
    TileRef& own = m_ownTiles[{sprite.tile.bits(), sprite.opacity}];
    if (!own.isNull())
        return own;
    own = {m_collection.id, int(m_collection.tiles.size())};
    QImage image = m_art.tile(firstFrameOf(sprite)).convertToFormat(QImage::Format_ARGB32);
    forEachCell(sprite.opacity == 1 ? QRect() : image.rect(), [&](QPoint at) {
        const QRgb pixel = image.pixel(at);
        image.setPixel(at, qRgba(qRed(pixel), qGreen(pixel), qBlue(pixel),
                                 qRound(qAlpha(pixel) * sprite.opacity)));
    });
    const TileData original = tilesetOf(sprite).tiles.value(sprite.tile.index());
    m_collection.tiles[own.index()] = {.className = original.className,

                                       .imageSize = image.size(),
                                       .collision = original.collision,
                                       .properties = original.properties};
    m_images << image;
    m_collection.tileSize = m_collection.tileSize.expandedTo(image.size());
    return own;
}

void LoveSprites::fit(Layer& layer, QPointF offset)
{
    QList<MapObject>& objects = layer.as<ObjectLayer>()->paint;
    const auto isCollidable = [](const Properties& properties) {
        return export_marks::valueOf(properties, u"collidable").toBool();
    };

    const bool usesOwnTiles =
        std::ranges::any_of(objects,
                            [this](const MapObject& sprite) { return needsOwnTile(sprite); }) ||
        doTilesetsOverlap(objects);
    for (MapObject& sprite : objects) {
        if (sprite.tile.isNull())
            continue;
        ObjectPixels pixels = drawnPixelsOf(sprite);
        Tileset* tileset = &m_collection;
        if (usesOwnTiles) {
            sprite.tile = ownTileFor(sprite);
            sprite.opacity = 1;
            m_hasBodies =
                m_hasBodies || isCollidable(layer.properties) || isCollidable(sprite.properties);
        } else {
            tileset = findBy(m_tilesets, &Tileset::id, sprite.tile.tilesetId());
            if (tileset->tiles.contains(sprite.tile.index()))
                tileset->tiles[sprite.tile.index()].animation.clear();
        }
        pixels.position += offset - tileset->tileOffset;
        m_space.setPixels(sprite, pixels, tileset);
        sprite.exactPixels = {};
    }
}

/// Returns a size that each image fills when it is enlarged by whole factors, or an invalid size.
/// STI scales a sprite to its object, so the enlargement does not show.
QSize LoveSprites::commonTileSize() const
{
    constexpr int longestSide = 512;
    QSize common = m_images.first().size();
    for (const QImage& image : m_images) {
        if (image.size() == common)
            continue;
        common = {std::lcm(common.width(), image.width()),
                  std::lcm(common.height(), image.height())};
        if (m_hasBodies || std::max(common.width(), common.height()) > longestSide)
            return {};
    }
    return common;
}

void LoveSprites::turnIntoSheet(QSize tileSize)
{
    const int columns = qCeil(std::sqrt(m_images.size()));
    const int rows = int(m_images.size() + columns - 1) / columns;
    m_collection.isCollection = false;
    m_collection.tileSize = tileSize;
    m_collection.margin = 1;
    m_collection.spacing = 2;
    m_collection.imageSize = {columns * (tileSize.width() + 2), rows * (tileSize.height() + 2)};
    QImage sheet(m_collection.imageSize, QImage::Format_ARGB32);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    for (int index = 0; index < m_images.size(); ++index) {
        painter.drawImage(m_collection.tileRect(index), m_images.at(index));
        m_collection.tiles[index].imageSize = {};
    }
    painter.end();
    m_collection.image = addLoveImage(sheet, "sprites", m_files);
    m_images.clear();
}

QList<QImage> LoveSprites::finish()
{
    if (m_images.isEmpty())
        return {};
    if (const QSize size = commonTileSize();
        size.isValid() && std::ranges::any_of(std::as_const(m_images), isDarkenedBySti))
        turnIntoSheet(size);
    for (int index = 0; index < m_images.size(); ++index)
        m_collection.tiles[index].image =
            addLoveImage(m_images.at(index), "sprite-" + QString::number(index), m_files);
    m_tilesets << m_collection;
    return m_images;
}

} // namespace mapwright
