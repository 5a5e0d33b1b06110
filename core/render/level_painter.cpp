#include "core/render/level_painter.h"

#include "core/error.h"
#include "core/model/limits.h"
#include "core/model/shown_objects.h"
#include "core/tr.h"

#include <QPainter>
#include <QtMath>

namespace mapwright {

namespace {

using Detail = LevelPainter::Detail;

/// Below this, a tile is no more than its average colour.
constexpr int leastTilePixels = 4;

/// From cells to the pixels of `detail`.
QTransform cellTransform(Detail detail)
{
    return QTransform::fromScale(double(detail.cellPixels.width()) / detail.cellsPerPixel,
                                 double(detail.cellPixels.height()) / detail.cellsPerPixel);
}

/// Draws one flat colour per cell, or per square of cells.
template <typename ColourAt>
void paintColours(QPainter& painter, const QRect& cells, Detail detail, const ColourAt& colourAt)
{
    const int stride = detail.cellsPerPixel;
    QImage image(Detail{{1, 1}, stride}.pixelsFor(cells.size()),
                 QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < image.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x)
            line[x] = colourAt(cells.topLeft() + QPoint(x, y) * stride);
    }
    painter.drawImage(
        QRect(cellTransform(detail).map(cells.topLeft()), detail.pixelsFor(cells.size())), image);
}

} // namespace

Detail Detail::forZoom(QSize tileSize, double zoom)
{
    Detail detail{tileSize};
    for (; zoom <= 0.5; zoom *= 2) {
        if (detail.cellPixels == QSize(1, 1))
            detail.cellsPerPixel *= 2;
        detail.cellPixels = {(detail.cellPixels.width() + 1) / 2,
                             (detail.cellPixels.height() + 1) / 2};
    }
    return detail;
}

QSize Detail::pixelsFor(QSize cells) const
{
    return {(cells.width() * cellPixels.width() + cellsPerPixel - 1) / cellsPerPixel,
            (cells.height() * cellPixels.height() + cellsPerPixel - 1) / cellsPerPixel};
}

LevelPainter::LevelPainter(const Project& project, const Level& level, TileArt& art, Style style)
    : m_project(project), m_level(level), m_art(art), m_style(style), m_autotiler(project, level)
{
}

QImage LevelPainter::render(const QList<PlacedLayer>& layers, const QRect& cells, Detail detail)
{
    QImage image(detail.pixelsFor(cells.size()), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.translate(-cellTransform(detail).map(cells.topLeft()));
    for (const PlacedLayer& placed : layers) {
        painter.setOpacity(placed.opacity);
        if (placed.visible)
            paintLayer(painter, *placed.layer, cells, detail);
    }
    return image;
}

QImage LevelPainter::render(Detail detail)
{
    return render(m_level.placedLayers(), m_level.bounds(), detail);
}

void LevelPainter::paintLayer(QPainter& painter, const Layer& layer, const QRect& cells,
                              Detail detail)
{
    const bool isCoarse =
        detail.cellPixels.width() < std::min(leastTilePixels, m_level.tileSize.width());
    if (const auto* terrain = layer.as<TerrainLayer>()) {
        if (isCoarse || m_style == Style::Colours) {
            paintColours(painter, cells, detail,
                         [&](QPoint at) { return colourOf(terrain->at(at)); });
            return;
        }
        for (const Raster<TileRef>& tiles : m_autotiler.tiles(*terrain, cells))
            paintTiles(painter, tiles, detail.cellPixels);
    } else if (const auto* tiles = layer.as<TileLayer>()) {
        if (!isCoarse) {
            paintTiles(painter, tiles->tiles.read(cells), detail.cellPixels);
            return;
        }
        paintColours(painter, cells, detail, [&](QPoint at) {
            const TileRef tile = tiles->tiles.at(at);
            return tile.isNull() ? 0 : m_art.tile(tile, {1, 1}).pixel(0, 0);
        });
    } else if (const auto* objects = layer.as<ObjectLayer>()) {
        paintSprites(painter, *objects, cells, detail);
    } else if (const auto* image = layer.as<ImageLayer>()) {
        paintImage(painter, *image, detail);
    }
}

void LevelPainter::paintTiles(QPainter& painter, const Raster<TileRef>& tiles, QSize cellPixels)
{
    forEachCell(tiles.bounds(), [&](QPoint cell) {
        if (tiles[cell].isNull())
            return;
        // As in Tiled, a tile of another size than its cell stands on the bottom left corner.
        const QImage& tile = m_art.tile(tiles[cell], cellPixels);
        painter.drawImage(cell.x() * cellPixels.width(),
                          (cell.y() + 1) * cellPixels.height() - tile.height(), tile);
    });
}

void LevelPainter::paintSprites(QPainter& painter, const ObjectLayer& layer, const QRect& cells,
                                Detail detail)
{
    const QTransform pixels = painter.transform();
    const QTransform fromCells = cellTransform(detail) * pixels;
    for (const MapObject* object : ShownObjects(m_project.legend, m_level, layer).within(cells)) {
        if (!object->isSprite() || !object->visible)
            continue;
        painter.setTransform(object->transform() * fromCells);
        painter.drawImage(object->localBounds(),
                          m_art.tile(m_autotiler.spriteOf(*object), detail.cellPixels));
    }
    painter.setTransform(pixels);
}

void LevelPainter::paintImage(QPainter& painter, const ImageLayer& layer, Detail detail)
{
    const QTransform pixels = painter.transform();
    painter.setTransform(
        QTransform::fromScale(1.0 / m_level.tileSize.width(), 1.0 / m_level.tileSize.height()) *
        cellTransform(detail) * pixels);
    painter.drawImage(layer.offset, m_art.image(layer.image));
    painter.setTransform(pixels);
}

QRgb LevelPainter::colourOf(Cell cell)
{
    const auto [entry, isNew] = m_colours.try_emplace(cell.ground << 8 | cell.feature);
    if (const Terrain* terrain = isNew ? m_project.legend.terrain(cell.top()) : nullptr)
        entry->second = m_style == Style::Art ? averageArtOf(cell) : terrain->colour.rgb();
    return entry->second;
}

/// The look of a cell amid its like.
QRgb LevelPainter::averageArtOf(Cell cell)
{
    TerrainLayer sample({3, 3});
    sample.base.write(Raster<Cell>(QSize(3, 3), cell));
    const QPoint middle(1, 1);
    QImage pixel(1, 1, QImage::Format_ARGB32_Premultiplied);
    pixel.fill(Qt::transparent);
    QPainter painter(&pixel);
    painter.translate(-middle);
    for (const Raster<TileRef>& tiles : m_autotiler.tiles(sample, {middle, middle}))
        paintTiles(painter, tiles, {1, 1});
    return pixel.pixel(0, 0);
}

QImage renderLevel(const Project& project, const Level& level, double scale)
{
    const QSizeF exact(scale * level.size.width() * level.tileSize.width(),
                       scale * level.size.height() * level.tileSize.height());
    if (std::max(exact.width(), exact.height()) > limits::imageSide ||
        exact.width() * exact.height() > double(limits::imagePixels)) {
        throw Error(Tr::tr("the picture would be %1×%2 pixels, and the limit is %3 a side and %4 "
                           "million in all; use a smaller scale")
                        .arg(exact.width(), 0, 'f', 0)
                        .arg(exact.height(), 0, 'f', 0)
                        .arg(limits::imageSide)
                        .arg(limits::imagePixels / 1'000'000));
    }
    TileArt art(project, level.tileSize);
    return LevelPainter(project, level, art)
        .render(Detail::forZoom(level.tileSize, scale))
        .scaled(exact.toSize().expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                scale < 1 ? Qt::SmoothTransformation : Qt::FastTransformation);
}

QImage renderThumbnail(const Project& project, const Level& level, QSize box)
{
    return renderLevel(
        project, level,
        std::min(double(box.width()) / (level.size.width() * level.tileSize.width()),
                 double(box.height()) / (level.size.height() * level.tileSize.height())));
}

} // namespace mapwright
