#include "core/render/tile_art.h"

#include "core/autotile/swatches.h"
#include "core/render/placeholders.h"
#include "core/render/shared_images.h"
#include "core/render/tile_geometry.h"

#include <QPainter>
#include <QtMath>

namespace mapwright {

namespace {

constexpr auto artFormat = QImage::Format_ARGB32_Premultiplied;
/// The maximum size for art whose size is only stated in a file and not verified.
constexpr QSize maxStated(2048, 2048);
constexpr QSize builtInTileSize(16, 16);

/// On tiles up to this size, a sprite that is drawn at 8 px reads better than a scaled one.
constexpr QSize maxForSmallSprites(12, 12);

/// Returns the 8 px version of a built-in tile, standing in a tile of `size`, or a null image if it
/// has none.
QImage smallSprite(TileArt& art, const Tileset& original, int index, QSize size)
{
    const QRect rect = original.tileRect(index);
    const QImage sprite = art.image(QString(original.image).replace(".png", "_small.png"))
                              .copy({rect.topLeft() / 2, rect.size() / 2});
    if (isBlank(sprite))
        return {};
    const QImage fitted = sprite.scaled(sprite.size().boundedTo(size));
    return fitted.copy((fitted.width() - size.width()) / 2, fitted.height() - size.height(),
                       size.width(), size.height());
}

std::span<QRgb> pixelsIn(QImage& image)
{
    return {reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / sizeof(QRgb)};
}

QImage without(const QColor& transparent, QImage image)
{
    if (transparent.isValid())
        std::ranges::replace(pixelsIn(image), transparent.rgb(), QRgb{0});
    return image;
}

QSet<quint32> entityTilesOf(const Project& project)
{
    QSet<quint32> tiles{swatches::of(project.legend, {}).bits()};
    for (const EntityType& type : project.legend.entityTypes)
        tiles << type.icon.withFlips(0).bits() << swatches::of(project.legend, type.key).bits();
    for (const Theme& theme : project.themes) {
        for (const TileRef tile : theme.entities)
            tiles << tile.withFlips(0).bits();
    }
    return tiles;
}

/// Projects a square tile onto an isometric cell's diamond. Diamonds join without gaps or overlap.
QImage projectedOntoDiamond(const QImage& square, QSize size)
{
    QImage diamond(size, artFormat);
    forEachCell(diamond.rect(), [&](QPoint at) {
        const double right = (at.x() + 0.5) / size.width() - 0.5;
        const double down = (at.y() + 0.5) / size.height();
        const QPoint from(qFloor((down + right) * square.width()),
                          qFloor((down - right) * square.height()));
        diamond.setPixel(at, square.valid(from) ? square.pixel(from) : 0);
    });
    return diamond;
}

QRgb tintKey(const QColor& tint)
{
    return tint.isValid() ? tint.rgba() : qRgb(255, 255, 255);
}

} // namespace

QImage tinted(QImage image, const QColor& tint)
{
    if (!tint.isValid())
        return image;
    const QRgb factors = qPremultiply(tint.rgba());
    const auto times = [](int a, int b) { return (a * b + 127) / 255; };
    for (QRgb& pixel : pixelsIn(image)) {
        pixel = qRgba(times(qRed(pixel), qRed(factors)), times(qGreen(pixel), qGreen(factors)),
                      times(qBlue(pixel), qBlue(factors)), times(qAlpha(pixel), qAlpha(factors)));
    }
    return image;
}

std::size_t TileArt::TileKeyHash::operator()(const TileKey& key) const
{
    return (std::size_t(key.bits) * 31 + key.cellPixels.width()) * 31 + key.tint;
}

TileArt::TileArt(const Project& project, QSize tileSize, bool isIsometric)
    : m_legend(project.legend), m_tileSize(tileSize), m_isIsometric(isIsometric),
      m_upright(isIsometric ? entityTilesOf(project) : QSet<quint32>()),
      m_originals(project.tilesets), m_tilesets(project.tilesets)
{
    m_tilesets.append(swatches::tileset(m_legend, tileSize));
    for (quint16 place = 0; Tileset & listed : m_tilesets) {
        m_places.at(listed.id) = ++place;
        if (!listed.isBuiltIn() || !isRedrawn(listed.id))
            continue;
        listed.imageSize = {listed.columns() * tileSize.width(), listed.rows() * tileSize.height()};
        listed.tileSize = tileSize;
        listed.margin = listed.spacing = 0;
        listed.hasIsometricGrid = isIsometric;
    }
}

TileArt::TileArt(const Project& project, const Level& level)
    : TileArt(project, level.tileSize, level.grid.orientation == Orientation::Isometric)
{
}

bool TileArt::isFor(const Project& project, QSize tileSize, bool isIsometric) const
{
    return tileSize == m_tileSize && isIsometric == m_isIsometric && project.legend == m_legend &&
           project.tilesets == m_originals && (!isIsometric || entityTilesOf(project) == m_upright);
}

bool TileArt::isFor(const Project& project, const Level& level) const
{
    return isFor(project, level.tileSize, level.grid.orientation == Orientation::Isometric);
}

bool TileArt::isRedrawn(int tilesetId) const
{
    if (tilesetId == swatches::tilesetId)
        return m_isIsometric;
    const Tileset* original = findBy(m_originals, &Tileset::id, tilesetId);
    // Sheets of larger tiles hold the sprites of props, which are scaled where they are drawn.
    return original && original->isBuiltIn() && original->tileSize == builtInTileSize &&
           (m_isIsometric || original->tileSize != m_tileSize);
}

const Tileset* TileArt::tileset(int id) const
{
    const int place = m_places.at(id);
    return place == 0 ? nullptr : &m_tilesets[place - 1];
}

const QImage& TileArt::sheet(const Tileset& tileset)
{
    const auto [entry, isNew] = m_sheets.try_emplace(tileset.id);
    if (!isNew)
        return entry->second;
    if (isRedrawn(tileset.id)) {
        entry->second = redrawnSheet(tileset);
    } else if (tileset.id == swatches::tilesetId) {
        entry->second = swatchSheet();
    } else {
        entry->second =
            without(tileset.transparentColour, tileset.composition.isEmpty()
                                                   ? load(tileset.image, tileset.imageData)
                                                   : compose(tileset));
    }
    return entry->second;
}

const QImage& TileArt::image(const QString& path)
{
    const auto [entry, isNew] = m_images.try_emplace(path);
    if (isNew) {
        entry->second = std::make_shared<const QImage>();
        if (!path.isEmpty())
            entry->second = sharedImage(path);
        if (!path.isEmpty() && entry->second->isNull())
            m_missing.insert(path);
    }
    return *entry->second;
}

const QImage& TileArt::image(const ImageLayer& layer, const QColor& tint)
{
    const QColor& transparent = layer.transparentColour;
    const auto [entry, isNew] = m_layerImages.try_emplace(
        {layer.image, layer.imageData,
         transparent.isValid() ? std::optional(transparent.rgb()) : std::nullopt, tintKey(tint)});
    if (isNew && (!layer.image.isEmpty() || !layer.imageData.isEmpty())) {
        const QImage loaded = load(layer.image, layer.imageData);
        entry->second =
            loaded.isNull()
                ? imagePlaceholder(layer.imageSize.isEmpty() ? m_tileSize
                                                             : layer.imageSize.boundedTo(maxStated))
                : tinted(without(transparent, loaded), tint);
    }
    return entry->second;
}

const QImage& TileArt::tile(TileRef ref, QSize cellPixels, const QColor& tint)
{
    const auto [entry, isNew] = m_tiles.try_emplace({ref.bits(), cellPixels, tintKey(tint)});
    if (isNew) {
        const QImage whole = cut(ref);
        const QSize size(whole.width() * cellPixels.width() / m_tileSize.width(),
                         whole.height() * cellPixels.height() / m_tileSize.height());
        entry->second = tinted(whole.scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                            size.width() < whole.width() ? Qt::SmoothTransformation
                                                                         : Qt::FastTransformation),
                               tint);
        constexpr qint64 bytesPerEntry = 256;
        m_tileBytes += entry->second.sizeInBytes() + bytesPerEntry;
    }
    return entry->second;
}

QColor TileArt::averageColour(TileRef ref)
{
    const auto [entry, isNew] = m_averageColours.try_emplace(ref.withFlips(0).bits());
    if (isNew) {
        entry->second = unflippedTile(ref.withFlips(0))
                            .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                            .pixelColor(0, 0);
    }
    return entry->second;
}

void TileArt::dropTiles()
{
    m_tiles.clear();
    m_tileBytes = 0;
}

QStringList TileArt::missingFiles() const
{
    QStringList paths = m_missing.values();
    paths.sort();
    return paths;
}

void TileArt::forget(const QString& path)
{
    forgetSharedImage(path);
    if (m_images.erase(path) == 0)
        return;
    m_missing.remove(path);
    // These are quick to rebuild from the images that stay cached.
    m_sheets.clear();
    m_layerImages.clear();
    m_averageColours.clear();
    dropTiles();
}

QImage TileArt::load(const QString& path, const QByteArray& bytes)
{
    return path.isEmpty() ? QImage::fromData(bytes).convertToFormat(artFormat) : image(path);
}

QImage TileArt::compose(const Tileset& tileset)
{
    const QImage& source = image(tileset.composition.source);
    QImage composed = source.isNull() ? QImage() : QImage(tileset.imageSize, artFormat);
    if (composed.isNull())
        return composed;
    composed.fill(Qt::transparent);
    QPainter painter(&composed);
    for (int index = 0; const QList<TilePiece>& pieces : tileset.composition.tiles) {
        const QPoint corner = tileset.tileRect(index++).topLeft();
        for (const TilePiece& piece : pieces)
            painter.drawImage(corner + piece.offset,
                              source.copy(piece.source).mirrored(piece.isMirrored, false));
    }
    painter.end();
    return composed;
}

const QImage& TileArt::swatchSheet()
{
    if (m_swatches.isNull())
        m_swatches = swatches::image(m_legend, m_tileSize);
    return m_swatches;
}

QImage TileArt::redrawnTile(TileRef ref)
{
    const Tileset* original = findBy(std::as_const(m_originals), &Tileset::id, ref.tilesetId());
    if (original && m_tileSize.boundedTo(maxForSmallSprites) == m_tileSize) {
        if (QImage sprite = smallSprite(*this, *original, ref.index(), m_tileSize);
            !sprite.isNull())
            return sprite;
    }
    const QImage square = original
                              ? image(original->image).copy(original->tileRect(ref.index()))
                              : swatchSheet().copy(tileset(ref.tilesetId())->tileRect(ref.index()));
    return m_isIsometric && !m_upright.contains(ref.withFlips(0).bits())
               ? projectedOntoDiamond(square, m_tileSize)
               : square.scaled(m_tileSize);
}

QImage TileArt::redrawnSheet(const Tileset& tileset)
{
    const Tileset& layout = *this->tileset(tileset.id);
    QImage redrawn(layout.imageSize, artFormat);
    redrawn.fill(Qt::transparent);
    QPainter painter(&redrawn);
    for (int index = 0; index < layout.tileCount(); ++index)
        painter.drawImage(layout.tileRect(index).topLeft(), redrawnTile({layout.id, index}));
    painter.end();
    return redrawn;
}

QImage TileArt::unflippedTile(TileRef ref)
{
    const Tileset* owner = tileset(ref.tilesetId());
    if (owner && owner->isMissing)
        m_missing.insert(owner->source);
    if (!owner || !owner->hasTile(ref.index()))
        return tilePlaceholder(owner, ref, m_tileSize, m_tileSize);
    if (isRedrawn(owner->id))
        return redrawnTile(ref);
    const TileData* data = owner->isCollection ? owner->dataOf(ref.index()) : nullptr;
    const QImage source = data ? load(data->image, data->imageData) : sheet(*owner);
    const QRect rect = owner->tileRect(ref.index());
    // A tile may extend beyond its image, but limit its size, because a file can state any size.
    const bool isCut = rect.intersects(source.rect()) &&
                       rect.size().boundedTo(source.size().expandedTo(maxStated)) == rect.size();
    return isCut ? source.copy(rect)
                 : tilePlaceholder(owner, ref,
                                   artSizeOf(owner, ref.index(), m_tileSize).boundedTo(maxStated),
                                   m_tileSize);
}

QImage TileArt::cut(TileRef ref)
{
    QImage image = unflippedTile(ref);
    if ((ref.flips() & TileRef::Diagonal) != 0)
        image = image.transformed(QTransform().rotate(90)).mirrored(true, false);
    return image.mirrored((ref.flips() & TileRef::Horizontal) != 0,
                          (ref.flips() & TileRef::Vertical) != 0);
}

} // namespace mapwright
