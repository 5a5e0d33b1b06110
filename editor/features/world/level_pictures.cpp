#include "editor/features/world/level_pictures.h"

#include "core/render/level_painter.h"
#include "editor/ui/widgets/overlay_painter.h"
#include <QPainter>
#include <utility>

namespace mapwright {

namespace {

constexpr qsizetype levelsPerJob = 12;
/// A level with more pixels than this is rendered only around the part in view.
constexpr double maxWholePixels = 1200 * 1200;

double pictureScaleFor(const Level& level, double zoom)
{
    return LevelPainter::Detail::forZoom(level.tileSize, zoom)
        .fromLevelPixels(level.tileSize)
        .m11();
}

} // namespace

LevelPictures::LevelPictures(Document& document, const Thumbnails& thumbnails, QObject* parent)
    : QObject(parent), m_document(document), m_thumbnails(thumbnails),
      m_job([this](const auto& outcome) { take(outcome.result); })
{
    m_clock.start();
    m_delay.setSingleShot(true);
    m_delay.setInterval(30);
    connect(&m_delay, &QTimer::timeout, this, &LevelPictures::renderNext);
    connect(&document, &Document::changed, this, &LevelPictures::followDocument);
    connect(&document, &Document::imageChanged, this, &LevelPictures::outdateAll);
    connect(&document, &Document::replaced, this, [this] {
        m_pictures.clear();
        m_budget.setUsed(0);
    });
}

void LevelPictures::paint(QPainter& painter, const Level& level, const QRectF& visible)
{
    const QRectF whole = Projection(level).pixelBounds();
    const QRectF needed = visible & whole;
    if (needed.isEmpty())
        return;
    const double zoom = painter.worldTransform().m11() * painter.device()->devicePixelRatio();
    const double scale = pictureScaleFor(level, zoom);
    const auto picture = m_pictures.find(level.id);
    const bool isKnown = picture != m_pictures.end();
    const bool covers = isKnown && picture->area.adjusted(-1, -1, 1, 1).contains(needed);

    painter.fillRect(needed, level.background.isValid() ? level.background : voidColour);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    if (const QImage thumbnail = m_thumbnails.of(level.id); !covers && !thumbnail.isNull())
        painter.drawImage(whole, thumbnail);
    if (isKnown) {
        picture->shownAt = m_clock.elapsed();
        painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom < picture->scale);
        painter.drawImage(picture->area, picture->image);
    }
    if (covers && picture->scale == scale && !picture->isOutdated)
        return;

    const double spare = 256 / zoom;
    const bool isSmall = whole.width() * whole.height() * scale * scale <= maxWholePixels;
    m_wanted[level.id] = {.area = isSmall ? whole
                                          : needed.adjusted(-spare, -spare, spare, spare) & whole,
                          .scale = scale,
                          .zoom = zoom};
    if (!m_delay.isActive())
        m_delay.start();
}

void LevelPictures::render(const Project& project, Picture& picture)
{
    const Level& level = picture.level;
    const auto detail = LevelPainter::Detail::forZoom(level.tileSize, picture.zoom);
    const QTransform toDetail = detail.fromLevelPixels(level.tileSize);
    // Floating point error must not add a row of pixels.
    constexpr double slack = 1e-6;
    const QRect pixels =
        toDetail.mapRect(picture.area).adjusted(slack, slack, -slack, -slack).toAlignedRect();
    TileArt art(project, level);
    picture.image =
        LevelPainter(project, level, art).renderPixels(level.placedLayers(), pixels, detail).image;
    picture.area = toDetail.inverted().mapRect(QRectF(pixels));
}

void LevelPictures::followDocument(const Project& before)
{
    const Project& project = m_document.project();
    if (before.legend != project.legend || before.themes != project.themes ||
        before.tilesets != project.tilesets)
        outdateAll();
    m_pictures.removeIf([&](QHash<int, Picture>::iterator picture) {
        const Level* level = project.level(picture.key());
        if (!level || Projection(*level) != Projection(picture->level))
            return true;
        picture->isOutdated |= *level != picture->level;
        return false;
    });
}

void LevelPictures::outdateAll()
{
    m_job.cancel();
    for (Picture& picture : m_pictures)
        picture.isOutdated = true;
    emit changed();
}

void LevelPictures::renderNext()
{
    if (m_job.isRunning())
        return;
    // What is left over is asked for again by the next paint, if it is still in view.
    const QMap<int, Picture> wanted = std::exchange(m_wanted, {});
    QList<Picture> batch;
    for (auto each = wanted.begin(); each != wanted.end() && batch.size() < levelsPerJob; ++each) {
        if (const Level* level = m_document.project().level(each.key()))
            batch.emplace_back(*each).level = *level;
    }
    m_job.start([project = m_document.project(), batch](const StopToken& stop) {
        QList<Picture> pictures = batch;
        for (Picture& picture : pictures) {
            stop.check();
            render(project, picture);
        }
        return pictures;
    });
}

void LevelPictures::take(const QList<Picture>& pictures)
{
    for (Picture picture : pictures) {
        const Level* level = m_document.project().level(picture.level.id);
        if (!level || Projection(*level) != Projection(picture.level))
            continue;
        picture.isOutdated = *level != picture.level;
        picture.shownAt = m_clock.elapsed();
        m_pictures[level->id] = picture;
    }
    const auto bytes = [this] {
        qint64 sum = 0;
        for (const Picture& picture : std::as_const(m_pictures))
            sum += picture.image.sizeInBytes();
        return sum;
    };
    if (bytes() > m_budget.room())
        m_pictures.removeIf(
            [longAgo = m_clock.elapsed() - 2000](QHash<int, Picture>::iterator old) {
                return old->shownAt < longAgo;
            });
    m_budget.setUsed(bytes());
    if (pictures.isEmpty())
        return;
    m_wanted.clear();
    emit changed();
}

} // namespace mapwright
