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
    /// The role for a result's index in results(). Its value is invalid for a cell with no result
    /// yet.
    static constexpr int placeRole = Qt::UserRole;

    SeedModel();

    void start(const SearchSpace& space, const QList<Candidate>& candidates, int columns = 1);
    /// Appends the candidates that are missing. A stopped search stays stopped.
    void include(const QList<Candidate>& candidates);
    /// Switches to a space that differs only in the candidate that its level uses, and evaluates
    /// the old and the new candidate again.
    void followLevelInUse(const SearchSpace& space);
    void stop();
    /// Continues the search after stop().
    void resume();

    /// Returns null before the first start().
    const SearchSpace* space() const { return m_space.get(); }
    const QList<Candidate>& candidates() const { return m_candidates; }
    /// Returns the results in the order of the candidates.
    const QList<SeedResult>& results() const { return m_results; }
    bool isRunning() const { return m_search.isRunning(); }
    /// Returns why the recipe cannot be run at all, or an empty string.
    const QString& failure() const { return m_failure; }

    /// Returns null until the picture is drawn, or if the result has no level.
    const SeedPicture* picture(qsizetype place);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    /// Emitted when there are new results, and when the search starts or ends.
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
    /// The indexes of the results that are being recomputed.
    QSet<qsizetype> m_outdatedPlaces;
    SeedPictures m_pictures;
    /// A separate pool, because a search mostly waits for its workers and must not block a thread
    /// that other jobs need.
    QThreadPool m_pool;
    BackgroundJob<std::monostate> m_search;
    BackgroundJob<QHash<qsizetype, SeedResult>> m_update;
};

} // namespace mapwright
