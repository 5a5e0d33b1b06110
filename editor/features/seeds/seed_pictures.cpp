#include "editor/features/seeds/seed_pictures.h"

#include "core/base/guarded.h"
#include "core/model/projection.h"
#include "core/play/route_lines.h"
#include "core/render/level_painter.h"
#include "core/search/search.h"

#include <QGuiApplication>

namespace mapwright {

namespace {

SeedPicture drawSeedPicture(const SearchSpace& space, const Candidate& candidate, QSize box,
                            const StopToken& stop)
{
    const auto [level, report] = space.generateAndCheck(candidate, stop);
    const Projection projection(level);
    const auto placeOf = [&](QPoint cell) {
        const QPointF middle = projection.cellBox(cell).center();
        return QPointF(middle.x() / projection.pixelSize().width(),
                       middle.y() / projection.pixelSize().height());
    };
    SeedPicture picture{renderThumbnail(space.project(), level, box)};
    if (level.rules.movement.isSideView()) {
        const QTransform toImage =
            QTransform::fromScale(1.0 / level.size.width(), 1.0 / level.size.height());
        for (const QPolygonF& path : pathsIn(linesOf(report), level.id))
            picture.route.append(toImage.map(path));
    } else {
        for (qsizetype step = 0; step < report.route.size(); ++step) {
            if (step == 0 || report.landings.contains(step) || report.entries.contains(step))
                picture.route.emplace_back();
            picture.route.last().append(placeOf(report.route[step]));
        }
    }
    if (!report.isOk() && report.problems.first().cell)
        picture.errorPosition = placeOf(*report.problems.first().cell);
    return picture;
}

} // namespace

SeedPictures::SeedPictures() : m_cache(qsizetype{96} << 20) {}

void SeedPictures::reset(std::shared_ptr<const SearchSpace> space)
{
    update(std::move(space), m_cache.keys());
}

void SeedPictures::update(std::shared_ptr<const SearchSpace> space, const QList<qsizetype>& keys)
{
    for (auto& [key, job] : m_jobs)
        job.cancel();
    m_space = std::move(space);
    for (const qsizetype key : keys)
        m_cache.remove(key);

    m_pool.setMaxThreadCount(defaultThreadCount(m_space->level().size));
}

const SeedPicture* SeedPictures::picture(qsizetype key, const Candidate& candidate)
{
    // The queue is kept short. Views ask again when they repaint, so cards that have scrolled out
    // of view are skipped.
    const SeedPicture* cached = m_cache.object(key);
    if (cached)
        return cached;
    std::erase_if(m_jobs, [](const auto& entry) { return !entry.second.isRunning(); });
    if (m_jobs.contains(key) || std::cmp_greater_equal(m_jobs.size(), 2 * m_pool.maxThreadCount()))
        return nullptr;

    // After a failure the picture is blank, and is not tried again.
    const auto keep = [this, key](const BackgroundJob<SeedPicture>::Outcome& outcome) {
        m_cache.insert(key, new SeedPicture(outcome.result), outcome.result.image.sizeInBytes());
        // Queued, since a view may then call picture(), which removes this job.
        QMetaObject::invokeMethod(this, &SeedPictures::drawn, Qt::QueuedConnection);
    };
    const QSize box = QSize(320, 280) * std::min(qGuiApp->devicePixelRatio(), 2.0);
    m_jobs.try_emplace(key, keep, &m_pool)
        .first->second.start([candidate, box, space = m_space](const StopToken& stop) {
            return drawSeedPicture(*space, candidate, box, stop);
        });
    return nullptr;
}

} // namespace mapwright
