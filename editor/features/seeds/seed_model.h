#pragma once

#include "editor/document/background_job.h"
#include "editor/features/seeds/seed_pictures.h"

#include <QAbstractTableModel>
#include <QSet>
#include <variant>

namespace mapwright {

/// A search in the background, and its results so far. They fill the table row by row.
class SeedModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// The result's place in results(); invalid for a cell that has none yet.
    static constexpr int placeRole = Qt::UserRole;

    SeedModel();

    void start(const SearchSpace& space, const QList<Candidate>& candidates, int columns = 1);
    /// Adds those that it lacks, at the end. A search that was stopped stays so.
    void include(const QList<Candidate>& candidates);
    /// Takes a space that differs only in the candidate that its level has, and tries the old and
    /// the new one of those again.
    void followLevelInUse(const SearchSpace& space);
    void stop();
    /// Goes on from where stop() left it.
    void resume();

    /// Null before the first start().
    const SearchSpace* space() const { return m_space.get(); }
    const QList<Candidate>& candidates() const { return m_candidates; }
    /// In the order of the candidates.
    const QList<SeedResult>& results() const { return m_results; }
    bool isRunning() const { return m_search.isRunning(); }
    /// Why the recipe cannot be run at all, or empty.
    const QString& failure() const { return m_failure; }

    /// Null until it is drawn, and if there is no level.
    const SeedPicture* picture(qsizetype place);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    /// There are new results, or the search has started or ended.
    void progressed();
    void pictureDrawn();

private:
    void replace(const QHash<qsizetype, SeedResult>& results);
    void append(const QList<SeedResult>& results);

    std::shared_ptr<const SearchSpace> m_space;
    QList<Candidate> m_candidates;
    QList<SeedResult> m_results;
    int m_columns = 1;
    QString m_failure;
    /// The results that are being found again.
    QSet<qsizetype> m_outdatedPlaces;
    SeedPictures m_pictures;
    /// A search mostly waits for its workers, and must not take a thread from other jobs for that.
    QThreadPool m_pool;
    BackgroundJob<std::monostate> m_search;
    BackgroundJob<QHash<qsizetype, SeedResult>> m_update;
};

} // namespace mapwright
