#pragma once

#include "core/search/candidate.h"
#include "editor/document/background_job.h"

#include <QCache>
#include <QImage>
#include <QPolygonF>
#include <QThreadPool>
#include <map>

namespace mapwright {

struct SeedPicture {
    /// Null if it could not be drawn.
    QImage image;
    /// The way from start to exit, and the place of the first error, from 0 to 1 across the image.
    QList<QPolygonF> route;
    std::optional<QPointF> status;
};

/// Thumbnails of a search's results. A search keeps no levels, so each is generated again when it
/// comes into view, off the GUI thread, and is then cached within a bound in bytes.
class SeedPictures : public QObject {
    Q_OBJECT

public:
    SeedPictures();

    /// Forgets all pictures and drops the work under way.
    void reset(std::shared_ptr<const SearchSpace> space);
    /// Goes on with a space in which only the pictures of `keys` differ.
    void update(std::shared_ptr<const SearchSpace> space, const QList<qsizetype>& keys);

    /// Null until it is drawn: ask again after drawn(). `key` tells it from all other candidates.
    const SeedPicture* picture(qsizetype key, const Candidate& candidate);

signals:
    void drawn();

private:
    std::shared_ptr<const SearchSpace> m_space;
    QCache<qsizetype, SeedPicture> m_cache;
    QThreadPool m_pool;
    /// By key. One that has finished is removed when the next picture is asked for.
    std::map<qsizetype, BackgroundJob<SeedPicture>> m_jobs;
};

} // namespace mapwright
