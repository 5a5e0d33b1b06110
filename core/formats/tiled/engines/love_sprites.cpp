#include "core/formats/tiled/engines/love_sprites.h"

#include "core/formats/tiled/engines/draft_tiles.h"
#include "core/render/tile_geometry.h"

namespace mapwright {

QString addLoveImage(const QImage& image, const QString& name, ExportFiles& files)
{
    return files.add(files.baseName() + "-images/" + name + ".png", pngBytes(image));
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
    m_collection.tiles[own.index()] = {
        .className = original.className,
        .image = addLoveImage(image, "sprite-" + QString::number(own.index()), m_files),
        .imageSize = image.size(),
        .collision = original.collision,
        .properties = original.properties};
    m_images << image;
    m_collection.tileSize = m_collection.tileSize.expandedTo(image.size());
    return own;
}

void LoveSprites::fit(ObjectLayer& layer, QPointF offset)
{

    const bool usesOwnTiles =
        std::ranges::any_of(layer.paint,
                            [this](const MapObject& sprite) { return needsOwnTile(sprite); }) ||
        doTilesetsOverlap(layer.paint);
    for (MapObject& sprite : layer.paint) {
        if (sprite.tile.isNull())
            continue;
        ObjectPixels pixels = drawnPixelsOf(sprite);
        Tileset* tileset = &m_collection;
        if (usesOwnTiles) {
            sprite.tile = ownTileFor(sprite);
            sprite.opacity = 1;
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

QList<QImage> LoveSprites::finish()
{
    if (!m_images.isEmpty())
        m_tilesets << m_collection;
    return m_images;
}

} // namespace mapwright
