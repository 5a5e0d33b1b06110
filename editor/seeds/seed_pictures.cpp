#include "editor/seeds/seed_pictures.h"

#include "core/base/guarded.h"
#include "core/model/projection.h"
#include "core/render/level_painter.h"
#include "core/search/search.h"

#include <QGuiApplication>

namespace mapwright {

namespace {

SeedPicture drawSeedPicture(const SearchSpace& space, const Candidate& candidate, QSize box,
                            const Stop& stop)
{
    const Level level = space.generate(candidate, stop);
    const Report report = checkLevel(space.project(), level, stop);
    const Projection projection(level);
    const auto placeOf = [&](QPoint cell) {
        const QPointF middle = projection.cellBox(cell).center();
        return QPointF(middle.x() / projection.pixelSize().width(),
                       middle.y() / projection.pixelSize().height());
    };
    SeedPicture picture{renderThumbnail(space.project(), level, box)};
    for (qsizetype step = 0; step < report.route.size(); ++step) {
        if (step == 0 || report.landings.contains(step))
            picture.route.emplace_back();
        picture.route.last().append(placeOf(report.route[step]));
    }
    if (!report.isOk() && report.problems.first().cell)
        picture.trouble = placeOf(*report.problems.first().cell);
    return picture;
}

} // namespace

SeedPictures::SeedPictures() : m_cache(qsizetype{96} << 20) {}

SeedPictures::~SeedPictures()
{
    *m_isOutdated = true;
    m_pool.waitForDone();
}

void SeedPictures::reset(std::shared_ptr<const SearchSpace> space)
{
    update(std::move(space), m_cache.keys());
}

void SeedPictures::update(std::shared_ptr<const SearchSpace> space, const QList<qsizetype>& keys)
{
    *m_isOutdated = true;
    m_isOutdated = std::make_shared<std::atomic<bool>>(false);
    m_space = std::move(space);
    for (const qsizetype key : keys)
        m_cache.remove(key);
    m_underWay.clear();
    m_pool.setMaxThreadCount(usualThreadCount(m_space->level().size));
}

const SeedPicture* SeedPictures::picture(qsizetype key, const Candidate& candidate)
{
    // There is no long queue: views ask again as they repaint, so what has scrolled away is
    // skipped.
    const SeedPicture* cached = m_cache.object(key);
    if (cached || m_underWay.contains(key) || m_underWay.size() >= 2 * m_pool.maxThreadCount())
        return cached;
    m_underWay.insert(key);
    const QSize box = QSize(320, 280) * std::min(qGuiApp->devicePixelRatio(), 2.0);
    m_pool.start([this, key, candidate, box, space = m_space, isOutdated = m_isOutdated] {
        SeedPicture made;
        try {
            const Stop stop{[&] { return isOutdated->load(); }};
            guarded([&] { made = drawSeedPicture(*space, candidate, box, stop); });
        } catch (const Cancelled&) {
            return;
        } catch (const Error&) {
            made = {}; // The card stays blank, and is not tried again.
        }
        QMetaObject::invokeMethod(this, [this, key, made, isOutdated] {
            if (*isOutdated)
                return;
            m_underWay.remove(key);
            m_cache.insert(key, new SeedPicture(made), made.image.sizeInBytes());
            emit drawn();
        });
    });
    return nullptr;
}

} // namespace mapwright
