#include "editor/canvas/chunk_cache.h"

#include "core/render/redraw.h"

#include <QPainter>

namespace mapwright {

namespace {

constexpr qsizetype cacheBytes = qsizetype{160} << 20;
constexpr int chunkPixels = 256;

} // namespace

ChunkCache::ChunkCache() : m_pictures(cacheBytes) {}

void ChunkCache::show(const Project& project, const Level& level, LevelPainter::Style style)
{
    m_painter.reset();
    const bool isSameArt = m_art && m_art->serves(project, level.tileSize);
    if (!isSameArt)
        m_art = std::make_unique<TileArt>(project, level.tileSize);
    if (!isSameArt || style != m_style || level.id != m_level.id) {
        m_pictures.clear();
    } else if (const auto changes = cellsToRedraw(project.legend, m_level, level);
               !changes.isEmpty()) {
        for (const Key& key : m_pictures.keys()) {
            const auto touchesKey = [&](const QRect& rect) { return rect.intersects(key.cells); };
            if (std::ranges::any_of(changes.value(key.layerId), touchesKey))
                m_pictures.remove(key);
        }
    }
    m_project = project;
    m_level = level;
    m_style = style;
}

QImage ChunkCache::picture(const Layer& layer, const QRect& cells, LevelPainter::Detail detail)
{
    const Key key{layer.id, cells, detail.pixelsFor(cells.size()).width()};
    if (const QImage* cached = m_pictures.object(key))
        return *cached;
    if (!m_painter)
        m_painter = std::make_unique<LevelPainter>(m_project, m_level, *m_art, m_style);
    QImage image = m_painter->render({{&layer}}, cells, detail);
    m_pictures.insert(key, new QImage(image), image.sizeInBytes());
    return image;
}

void ChunkCache::paint(QPainter& painter, const Layer& layer, const QRectF& exposed)
{
    const QRect visible = exposed.toAlignedRect() & m_level.bounds();
    if (visible.isEmpty())
        return;
    const QTransform toScreen = painter.worldTransform();
    const double ratio = painter.device()->devicePixelRatio();
    const double cellPixels = toScreen.m11() * ratio;
    const auto detail =
        LevelPainter::Detail::forZoom(m_level.tileSize, cellPixels / m_level.tileSize.width());
    const int side = std::max(1, chunkPixels / detail.cellPixels.width()) * detail.cellsPerPixel;

    painter.save();
    painter.setWorldTransform({});
    // Enlarged pixels stay sharp; reduced ones are blended so that none drops out.
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          cellPixels * detail.cellsPerPixel < detail.cellPixels.width());
    // Edges on whole device pixels leave no seam between neighbours.
    const auto snapped = [&](QPointF corner) {
        return QPointF((toScreen.map(corner) * ratio).toPoint()) / ratio;
    };
    const QRect chunks(QPoint(visible.left() / side, visible.top() / side),
                       QPoint(visible.right() / side, visible.bottom() / side));
    forEachCell(chunks, [&](QPoint chunk) {
        const QRect cells = QRect(chunk * side, QSize(side, side)) & m_level.bounds();
        painter.drawImage(QRectF(snapped(cells.topLeft()), snapped(QRectF(cells).bottomRight())),
                          picture(layer, cells, detail));
    });
    painter.restore();
}

} // namespace mapwright
