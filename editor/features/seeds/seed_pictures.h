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
    /// The route from start to exit, and the position of the first error, as fractions of the image
    /// size.
    QList<QPolygonF> route;
    std::optional<QPointF> errorPosition;
};

/// Thumbnails of a search's results. A search keeps no levels, so each level is generated again off
/// the GUI thread when it becomes visible. The pictures are cached up to a limit in bytes.
class SeedPictures : public QObject {
    Q_OBJECT

public:
    SeedPictures();

    /// Clears all pictures and cancels the running jobs.
    void reset(std::shared_ptr<const SearchSpace> space);
    /// Switches to a space in which only the pictures of `keys` differ.
    void update(std::shared_ptr<const SearchSpace> space, const QList<qsizetype>& keys);

    /// Returns null until the picture is drawn; call again after drawn(). `key` must identify the
    /// candidate uniquely.
    const SeedPicture* picture(qsizetype key, const Candidate& candidate);

signals:
    void drawn();

private:
    std::shared_ptr<const SearchSpace> m_space;
    QCache<qsizetype, SeedPicture> m_cache;
    QThreadPool m_pool;
    /// The jobs by key. A finished job is removed when the next picture is requested.
    std::map<qsizetype, BackgroundJob<SeedPicture>> m_jobs;
};

} // namespace mapwright
