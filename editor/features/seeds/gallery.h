#pragma once

#include "core/search/query.h"
#include "core/search/search.h"
#include "editor/features/seeds/seed_model.h"
#include "editor/ui/window/context.h"

namespace mapwright {

/// What the pages of the seed gallery share: the search, the filters, and the ways to act on a
/// result.
class Gallery : public QObject {
    Q_OBJECT

public:
    explicit Gallery(Context& context);

    Context& context() const { return m_context; }
    const Level& level() const { return m_context.workspace.level(); }
    const QList<MetricInfo>& metrics() const { return m_metrics; }
    /// The current level as it is now.
    SearchSpace snapshot() const;

    /// Takes up the current level. Results stay if the project is as it was at close().
    void open();
    void close();
    bool isOpen() const { return m_isOpen; }
    /// Whether there is a step to undo that was made since open().
    bool canUndo() const;

    /// The range's seeds, and after them the level's own seed and favourites that lie outside it.
    SeedModel& seeds() { return m_seeds; }
    /// The results for the range alone. Favourites would skew what the recipe seems to produce.
    std::span<const SeedResult> sample() const;
    SeedRange range() const { return m_range; }
    void setRange(SeedRange range);

    const SeedQuery& query() const { return m_query; }
    void setQuery(const SeedQuery& query);
    bool showsOnlyFavourites() const { return m_showsOnlyFavourites; }
    void showOnlyFavourites(bool isOnly);
    bool matches(const SeedResult& result) const;
    /// The one to put on cards: the one sorted by, or else one that the results have.
    qsizetype leadingMetric() const;

    bool isFavourite(quint64 seed) const;
    void toggleFavourite(quint64 seed);
    bool isInUse(const Candidate& candidate) const;
    /// Rerolls the level with it, as one undo step, unless it gave no level or is in use.
    void adopt(const SeedResult& result);

signals:
    /// All results are outdated, and the metrics may be others.
    void restarted();
    void queryChanged();
    /// Such as its seed or its favourites.
    void levelChanged();
    /// The pointer or the keyboard is at that result of the page's model, or with -1 at none.
    void pointedAt(qsizetype place);
    /// The user has chosen, and wants to get back to the level.
    void settled();

private:
    void takeMetrics();
    QList<Candidate> outsiders() const;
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
    /// At the last open() or close().
    Project m_project;
};

} // namespace mapwright
