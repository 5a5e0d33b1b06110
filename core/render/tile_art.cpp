#include "core/render/tile_art.h"

#include "core/autotile/swatches.h"

#include <QPainter>

namespace mapwright {

namespace {

QImage placeholder(QSize size)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::black);
    QPainter(&image).fillRect(image.rect(), QBrush(Qt::magenta, Qt::DiagCrossPattern));
    return image;
}

} // namespace

TileArt::TileArt(const Project& project, QSize tileSize)
    : m_legend(project.legend), m_tileSize(tileSize), m_tilesets(project.tilesets)
{
    m_tilesets.append(swatches::tileset(m_legend, tileSize));
}

bool TileArt::serves(const Project& project, QSize tileSize) const
{
    return tileSize == m_tileSize && project.legend == m_legend &&
           std::equal(m_tilesets.begin(), m_tilesets.end() - 1, project.tilesets.begin(),
                      project.tilesets.end());
}

const QImage& TileArt::sheet(const Tileset& tileset)
{
    if (tileset.id != swatches::tilesetId)
        return image(tileset.image);
    if (m_swatches.isNull())
        m_swatches = swatches::image(m_legend, m_tileSize);
    return m_swatches;
}

const QImage& TileArt::image(const QString& path)
{
    const auto [entry, isNew] = m_images.try_emplace(path);
    if (isNew && !path.isEmpty())
        entry->second = QImage(path).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    return entry->second;
}

const QImage& TileArt::tile(TileRef ref, QSize cellPixels)
{
    const auto [entry, isNew] =
        m_tiles.try_emplace(quint64(ref.bits()) << 32 | quint64(cellPixels.width()) << 16 |
                            quint64(cellPixels.height()));
    if (isNew) {
        const QImage whole = cut(ref);
        const QSize size(whole.width() * cellPixels.width() / m_tileSize.width(),
                         whole.height() * cellPixels.height() / m_tileSize.height());
        entry->second = whole.scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                     size.width() < whole.width() ? Qt::SmoothTransformation
                                                                  : Qt::FastTransformation);
    }
    return entry->second;
}

QImage TileArt::cut(TileRef ref)
{
    const Tileset* tileset = findBy(std::as_const(m_tilesets), &Tileset::id, ref.tilesetId());
    if (!tileset || ref.index() >= tileset->tileCount() || sheet(*tileset).isNull())
        return placeholder(m_tileSize);
    QImage image = sheet(*tileset).copy(tileset->tileRect(ref.index()));
    if ((ref.flips() & TileRef::Diagonal) != 0)
        image = image.transformed(QTransform().rotate(90)).mirrored(true, false);
    return image.mirrored((ref.flips() & TileRef::Horizontal) != 0,
                          (ref.flips() & TileRef::Vertical) != 0);
}

} // namespace mapwright
