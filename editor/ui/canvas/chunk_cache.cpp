#include "editor/ui/canvas/chunk_cache.h"

#include "core/render/redraw.h"

#include <QtMath>

namespace mapwright {

namespace {

constexpr qsizetype entryBytes = 256;
constexpr int chunkPixels = 256;

bool isTransparent(const QImage& premultiplied)
{
    const std::span pixels(reinterpret_cast<const QRgb*>(premultiplied.constBits()),
                           std::size_t(premultiplied.sizeInBytes()) / sizeof(QRgb));
    return std::ranges::all_of(pixels, std::logical_not());
}

qsizetype bytesOfPicture(const LevelPainter::Picture& picture)
{
    return entryBytes + picture.image.sizeInBytes();
}

} // namespace

bool ChunkCache::show(const Project& project, const Level& level, LevelPainter::Style style)
{
    m_painter.reset();
    const bool isSameArt = m_art && m_art->isFor(project, level);

    if (!isSameArt)
        m_art = std::make_unique<TileArt>(project, level);
    bool isChanged = true;
    if (m_pictures.isEmpty() || !isSameArt || style != m_style || level.id != m_level.id ||
        project.themes != m_project.themes || level.size != m_level.size)
        clear();
    else
        isChanged = outdate(pixelsToRedraw(project, *m_art, m_level, level));
    m_project = project;
    m_level = level;
    m_style = style;
    return isChanged;
}

void ChunkCache::clear()
{
    m_pictures.clear();
    m_unfinished.reset();
}

bool ChunkCache::outdate(QHash<int, QList<QRect>> changes)
{
    constexpr qsizetype maxRects = 256;
    for (QList<QRect>& rects : changes) {
        if (rects.size() > maxRects)
            rects = {std::accumulate(rects.cbegin(), rects.cend(), QRect(), std::bit_or())};
    }
    const auto isChanged = [&](const Key& key) {
        // A scaled-down tile is snapped to whole pixels, so it may extend slightly past the edge.
        const int margin = key.area.width() / chunkPixels;
        const QRect reach = key.area.adjusted(-margin, -margin, margin, margin);
        const auto isTouched = [&](const std::pair<int, double>& member) {
            return std::ranges::any_of(changes.value(member.first),
                                       [&](const QRect& rect) { return rect.intersects(reach); });
        };
        return std::ranges::any_of(m_stacks.value(key.stack), isTouched);
    };
    for (const Key& key : changes.isEmpty() ? QList<Key>() : m_pictures.keys()) {
        if (isChanged(key))
            m_pictures.object(key)->isOutdated = true;
    }
    if (m_unfinished && isChanged(m_unfinished->key))
        m_unfinished.reset();
    return !changes.isEmpty();
}

void ChunkCache::setStacks(const QList<LayerStack>& stacks)
{
    QHash<int, Members> all;
    for (const LayerStack& stack : stacks) {
        for (const PlacedLayer& placed : stack)
            all[stack.first().layer->id].emplace_back(placed.layer->id,
                                                      stack.size() > 1 ? placed.opacity : 1);
    }
    for (const Key& key : all == m_stacks ? QList<Key>() : m_pictures.keys()) {
        if (all.value(key.stack) != m_stacks.value(key.stack))
            m_pictures.remove(key);
    }
    if (std::exchange(m_stacks, all) != all)
        m_unfinished.reset();
}

void ChunkCache::beginFrame(bool isOnScreen)
{
    m_deadline = m_isCatchingUp && isOnScreen
                     ? std::optional(QDeadlineTimer(QDeadlineTimer::Forever))
                     : std::nullopt;
    m_isFrameComplete = true;
    m_frameBytes = 0;
    // Dropping pictures during a frame would drop those that it is about to draw.
    m_pictures.setMaxCost(std::numeric_limits<qsizetype>::max());
}

bool ChunkCache::endFrame()
{
    m_pictures.setMaxCost(std::max(m_frameBytes, m_budget.room() - m_art->tileBytes()));
    m_budget.setUsed(m_pictures.totalCost() + m_art->tileBytes());
    m_isCatchingUp = !m_isFrameComplete;
    return m_isFrameComplete;
}

void ChunkCache::forget(const QString& path)
{
    m_painter.reset();
    m_art->forget(path);
    clear();
}

LevelPainter& ChunkCache::levelPainter()
{
    if (!m_painter)
        m_painter = std::make_unique<LevelPainter>(m_project, m_level, *m_art, m_style);
    m_painter->setTime(m_time);
    return *m_painter;
}

LevelPainter::Picture ChunkCache::picture(const LayerStack& stack, const QRect& pixels,
                                          LevelPainter::Detail detail)
{

    const QTransform toLevel = detail.fromLevelPixels(m_level.tileSize).inverted();
    const Key key{stack.first().layer->id, toLevel.mapRect(QRectF(pixels)).toAlignedRect()};
    const Entry* cached = m_pictures.object(key);
    // Animations wait while the frames catch up, or they could take all of the time.
    if (cached && !cached->isOutdated &&
        (!cached->picture.changesAt || m_time < cached->picture.changesAt || m_deadline))
        return cached->picture;

    if (m_art->tileBytes() > PictureBudget::totalBytes / 2)
        m_art->dropTiles();
    std::optional<LevelPainter::Picture> drawn =
        m_deadline ? drawInTime(key, stack, pixels, detail)
                   : levelPainter().renderPixels(stack, pixels, detail);
    if (!drawn) {
        m_isFrameComplete = false;
        return cached ? cached->picture : LevelPainter::Picture();
    }
    if (isTransparent(drawn->image))
        drawn->image = {};
    m_pictures.insert(key, new Entry{*drawn}, bytesOfPicture(*drawn));
    return *drawn;
}

std::optional<LevelPainter::Picture> ChunkCache::drawInTime(const Key& key, const LayerStack& stack,
                                                            const QRect& pixels,
                                                            LevelPainter::Detail detail)
{
    constexpr std::chrono::milliseconds timePerFrame(5);
    // In little detail, a row of pixels has many cells.
    const int stripRows = std::clamp(4 * detail.cellPixels.height(), 16, chunkPixels);
    if (!m_deadline || m_deadline->isForever())
        m_deadline = QDeadlineTimer(timePerFrame, Qt::PreciseTimer);
    else if (m_deadline->hasExpired())
        return std::nullopt;
    if (!m_unfinished || m_unfinished->key != key)
        m_unfinished =
            Unfinished{key, {QImage(pixels.size(), QImage::Format_ARGB32_Premultiplied)}};
    LevelPainter::Picture& whole = m_unfinished->picture;
    for (int& rows = m_unfinished->rows; rows < chunkPixels;) {
        const LevelPainter::Picture strip = levelPainter().renderPixels(
            stack, QRect(pixels.x(), pixels.y() + rows, chunkPixels, stripRows) & pixels, detail);
        std::copy_n(strip.image.constBits(), strip.image.sizeInBytes(), whole.image.scanLine(rows));
        if (strip.changesAt && (!whole.changesAt || strip.changesAt < whole.changesAt))
            whole.changesAt = strip.changesAt;
        rows += stripRows;
        if (rows < chunkPixels && m_deadline->hasExpired())
            return std::nullopt;
    }
    const LevelPainter::Picture finished = whole;
    m_unfinished.reset();
    return finished;
}

std::optional<qint64> ChunkCache::paint(QPainter& painter, LayerStack stack, const QRectF& exposed)
{
    if (stack.size() == 1)
        stack.first().opacity = 1;
    QRectF drawn;
    for (const PlacedLayer& placed : std::as_const(stack)) {
        // The bounds of sprites take longer to find than the empty chunks around them.
        const auto* objects = placed.layer->as<ObjectLayer>();
        drawn |= objects && !(objects->paint.isEmpty() && objects->base.list().isEmpty())
                     ? exposed
                     : QRectF(levelPainter().layout().drawnBounds(placed));
    }
    const QRectF visible = exposed & drawn;
    if (visible.isEmpty())
        return std::nullopt;

    const double ratio = painter.device()->devicePixelRatio();
    const auto detail =
        LevelPainter::Detail::forZoom(m_level.tileSize, painter.worldTransform().m11() * ratio);
    const QTransform toDetail = detail.fromLevelPixels(m_level.tileSize);
    const QTransform toScreen = toDetail.inverted() * painter.worldTransform();

    painter.save();
    painter.setWorldTransform({});
    painter.setCompositionMode(compositionModeOf(stack.first().layer->blendMode));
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
                    const LevelPainter::Picture shown = picture(stack, pixels, detail);
                    m_frameBytes += bytesOfPicture(shown);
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
