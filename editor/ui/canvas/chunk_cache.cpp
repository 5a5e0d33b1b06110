#include "editor/ui/canvas/chunk_cache.h"

#include "core/render/redraw.h"

#include <QtMath>

namespace mapwright {

namespace {

constexpr qsizetype minCacheBytes = qsizetype{64} << 20;
constexpr qsizetype maxCacheBytes = qsizetype{1024} << 20;
constexpr qsizetype entryBytes = 256;
constexpr int chunkPixels = 256;

bool isTransparent(const QImage& premultiplied)
{
    const std::span pixels(reinterpret_cast<const QRgb*>(premultiplied.constBits()),
                           std::size_t(premultiplied.sizeInBytes()) / sizeof(QRgb));
    return std::ranges::all_of(pixels, std::logical_not());
}

/// Returns a cache size that holds one frame at the worst-case zoom, so that a frame never evicts
/// its own pictures. At that zoom a picture has twice the screen's resolution in each direction.
qsizetype cacheBytesFor(const QPaintDevice& screen, qsizetype layers)
{
    const QSize pixels = QSize(screen.width(), screen.height()) * screen.devicePixelRatio() * 2 +
                         QSize(2, 2) * chunkPixels;
    return std::clamp(layers * pixels.width() * pixels.height() * qsizetype{sizeof(QRgb)},
                      minCacheBytes, maxCacheBytes);
}

} // namespace

void ChunkCache::show(const Project& project, const Level& level, LevelPainter::Style style)
{
    m_painter.reset();
    const bool isSameArt = m_art && m_art->isFor(project, level);
    if (!isSameArt)
        m_art = std::make_unique<TileArt>(project, level);
    if (!isSameArt || style != m_style || level.id != m_level.id ||
        project.themes != m_project.themes) {
        m_pictures.clear();
    } else if (const auto changes = pixelsToRedraw(project, *m_art, m_level, level);
               !changes.isEmpty()) {
        for (const Key& key : m_pictures.keys()) {
            // A scaled-down tile is snapped to whole pixels, so it may extend slightly past the
            // edge.
            const int margin = key.area.width() / chunkPixels;
            const QRect reach = key.area.adjusted(-margin, -margin, margin, margin);
            const auto touchesKey = [&](const QRect& rect) { return rect.intersects(reach); };
            if (std::ranges::any_of(changes.value(key.layerId), touchesKey))
                m_pictures.remove(key);
        }
    }
    m_project = project;
    m_level = level;
    m_style = style;
    m_shownLayers = std::ranges::count(level.placedLayers(), true, &PlacedLayer::visible);
}

void ChunkCache::forget(const QString& path)
{
    m_painter.reset();
    m_art->forget(path);
    m_pictures.clear();
}

LevelPainter& ChunkCache::levelPainter()
{
    if (!m_painter)
        m_painter = std::make_unique<LevelPainter>(m_project, m_level, *m_art, m_style);
    m_painter->setTime(m_time);
    return *m_painter;
}

LevelPainter::Picture ChunkCache::picture(const PlacedLayer& placed, const QRect& pixels,
                                          LevelPainter::Detail detail)
{
    const QTransform toLevel = detail.fromLevelPixels(m_level.tileSize).inverted();
    const Key key{placed.layer->id, toLevel.mapRect(QRectF(pixels)).toAlignedRect()};
    if (const LevelPainter::Picture* cached = m_pictures.object(key);
        cached && (!cached->changesAt || m_time < cached->changesAt))
        return *cached;
    LevelPainter::Picture picture = levelPainter().renderPixels({placed}, pixels, detail);
    if (isTransparent(picture.image))
        picture.image = {};
    m_pictures.insert(key, new LevelPainter::Picture(picture),
                      entryBytes + picture.image.sizeInBytes());
    return picture;
}

std::optional<qint64> ChunkCache::paint(QPainter& painter, PlacedLayer placed,
                                        const QRectF& exposed)
{
    placed.opacity = 1;
    const QRectF visible = exposed & QRectF(levelPainter().layout().drawnBounds(placed));
    if (visible.isEmpty())
        return std::nullopt;
    m_pictures.setMaxCost(cacheBytesFor(*painter.device(), m_shownLayers));
    const double ratio = painter.device()->devicePixelRatio();
    const auto detail =
        LevelPainter::Detail::forZoom(m_level.tileSize, painter.worldTransform().m11() * ratio);
    const QTransform toDetail = detail.fromLevelPixels(m_level.tileSize);
    const QTransform toScreen = toDetail.inverted() * painter.worldTransform();

    painter.save();
    painter.setWorldTransform({});
    painter.setCompositionMode(compositionModeOf(placed.layer->blendMode));
    // Keep pixels sharp when enlarging. Blend them when reducing, so that none disappears.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, toScreen.m11() * ratio < 1);
    // Snap edges to whole device pixels, to avoid seams between adjacent chunks.
    const auto snapped = [&](QPointF corner) {
        return QPointF((toScreen.map(corner) * ratio).toPoint()) / ratio;
    };
    const auto chunkAt = [&](QPointF pixel) {
        const QPointF at = toDetail.map(pixel) / chunkPixels;
        return QPoint(qFloor(at.x()), qFloor(at.y()));
    };
    std::optional<qint64> changesAt;
    forEachCell(QRect(chunkAt(visible.topLeft()), chunkAt(visible.bottomRight())),
                [&](QPoint chunk) {
                    const QRect pixels(chunk * chunkPixels, QSize(chunkPixels, chunkPixels));
                    const LevelPainter::Picture shown = picture(placed, pixels, detail);
                    painter.drawImage(
                        QRectF(snapped(pixels.topLeft()), snapped(QRectF(pixels).bottomRight())),
                        shown.image);
                    if (shown.changesAt && (!changesAt || shown.changesAt < changesAt))
                        changesAt = shown.changesAt;
                });
    painter.restore();
    return changesAt;
}

} // namespace mapwright
