#pragma once

#include "core/search/query.h"
#include "core/search/search.h"
#include "editor/features/seeds/seed_model.h"
#include "editor/ui/window/context.h"

namespace mapwright {

/// The state shared by the pages of the seed gallery: the search, the filters, and the actions on a
/// result.
class Gallery : public QObject {
    Q_OBJECT

public:
    explicit Gallery(Context& context);

    Context& context() const { return m_context; }
    const Level& level() const { return m_context.workspace.level(); }
    const QList<MetricInfo>& metrics() const { return m_metrics; }
    /// Returns a search space for the current state of the level.
    SearchSpace snapshot() const;

    /// Opens the gallery on the current level. Keeps the results if the project is unchanged since
    /// close().
    void open();
    void close();
    bool isOpen() const { return m_isOpen; }
    /// Returns whether there is an undo step that was made since open().
    bool canUndo() const;

    /// Returns the seeds of the range, followed by the level's own seed and the favourites that are
    /// outside the range.
    SeedModel& seeds() { return m_seeds; }
    /// Returns the results for the range only. Favourites would bias the statistics.
    std::span<const SeedResult> sample() const;
    SeedRange range() const { return m_range; }
    void setRange(SeedRange range);

    const SeedQuery& query() const { return m_query; }
    void setQuery(const SeedQuery& query);
    bool showsOnlyFavourites() const { return m_showsOnlyFavourites; }
    void showOnlyFavourites(bool isOnly);
    bool matches(const SeedResult& result) const;
    /// Returns the metric to show on cards: the sort metric, or else one that the results have.
    qsizetype leadingMetric() const;

    bool isFavourite(quint64 seed) const;
    void toggleFavourite(quint64 seed);
    bool isInUse(const Candidate& candidate) const;
    /// Rerolls the level with `result` as one undo step, unless it produced no level or is in use.
    void adopt(const SeedResult& result);

signals:
    /// Emitted when all results are outdated. The metrics may have changed too.
    void restarted();
    void queryChanged();
    /// Emitted when the level changes, for example its seed or its favourites.
    void levelChanged();
    /// Emitted when the pointer or the keyboard moves to a result. `place` is its index in the
    /// page's model, or -1 for none.
    void pointedAt(qsizetype place);
    /// Emitted when the user has selected a result and wants to return to the level.
    void closeRequested();

private:
    void takeMetrics();
    QList<Candidate> candidatesOutsideRange() const;
    void startSearch();
    void followLevel();

    Context& m_context;
    QList<MetricInfo> m_metrics;
    SeedModel m_seeds;
    SeedRange m_range{1, 200};
    SeedQuery m_query;
    bool m_showsOnlyFavourites = false;
    bool m_isOpen = false;
    bool m_hasRoutes = false;
    /// The project at the last open() or close().
    Project m_project;
};

} // namespace mapwright
