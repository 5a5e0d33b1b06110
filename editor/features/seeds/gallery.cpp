#include "editor/features/seeds/gallery.h"

namespace mapwright {

Gallery::Gallery(Context& context) : m_context(context)
{
    context.workspace.on(Workspace::Content, this, [this] { followLevel(); });
    connect(&m_seeds, &SeedModel::progressed, this, [this] {
        const qsizetype length = requireMetric(m_metrics, "path_length");
        m_hasRoutes = std::ranges::any_of(m_seeds.results(), [&](const SeedResult& result) {
            return result.values.value(length).has_value();
        });
    });
    takeMetrics();
}

SearchSpace Gallery::snapshot() const
{
    return {m_context.workspace.project(), level(), m_context.generators, SearchSpace::InUse::Kept};
}

void Gallery::open()
{
    m_isOpen = true;
    const bool isSame = m_seeds.space() && m_seeds.space()->level().id == level().id &&
                        m_project == m_context.workspace.project();
    m_project = m_context.workspace.project();
    if (!isSame) {
        takeMetrics();
        startSearch();
        emit restarted();
    }
    emit levelChanged();
}

void Gallery::close()
{
    m_isOpen = false;
    m_seeds.stop();
    m_project = m_context.workspace.project();
}

bool Gallery::canUndo() const
{
    return m_context.document.history().canUndo() && m_project != m_context.workspace.project();
}

/// Reloads the metrics. Updates their indexes in the query, and drops those that no longer exist.
void Gallery::takeMetrics()
{
    const QList<MetricInfo> old = std::exchange(
        m_metrics, metricInfos(m_context.workspace.legend(), level().rules.movement.view));
    const auto placeOf = [&](qsizetype metric) -> std::optional<qsizetype> {
        const MetricInfo* found =
            findBy(std::as_const(m_metrics), &MetricInfo::key, old[metric].key);
        return found ? std::optional(found - m_metrics.constData()) : std::nullopt;
    };
    if (m_query.sortMetric)
        m_query.sortMetric = placeOf(*m_query.sortMetric);
    for (Condition condition : std::exchange(m_query.conditions, {})) {
        if (const std::optional<qsizetype> place = placeOf(condition.metric)) {
            condition.metric = *place;
            m_query.conditions.append(condition);
        }
    }
}

QList<Candidate> Gallery::candidatesOutsideRange() const
{
    QList<quint64> wanted = level().generation.favouriteSeeds;
    if (!isFavourite(level().recipe.seed))
        wanted.prepend(level().recipe.seed);
    QList<Candidate> candidates;
    for (const quint64 seed : std::as_const(wanted)) {
        if (!m_range.contains(seed))
            candidates.append(Candidate{seed});
    }
    return candidates;
}

void Gallery::startSearch()
{
    QList<Candidate> candidates;
    for (quint64 index = 0; index <= m_range.span(); ++index)
        candidates.append(Candidate{m_range.first + index});
    m_seeds.start(snapshot(), candidates + candidatesOutsideRange());
}

/// Handles a level change. The gallery is modal, so the change comes from the gallery itself or
/// from a run that had already started.
void Gallery::followLevel()
{
    if (!m_isOpen)
        return;
    const Level& searched = m_seeds.space()->level();
    if (searched.rules.movement.view != level().rules.movement.view) {
        takeMetrics();
        startSearch();
        emit restarted();
    } else if (searched.recipe.steps != level().recipe.steps || searched.size != level().size ||
               searched.theme != level().theme) {
        startSearch();
    } else {
        if (searched.recipe != level().recipe || searched.layers != level().layers)
            m_seeds.followLevelInUse(snapshot());
        m_seeds.include(candidatesOutsideRange());
    }
    emit levelChanged();
}

std::span<const SeedResult> Gallery::sample() const
{
    const QList<SeedResult>& all = m_seeds.results();
    return {all.constData(), std::min<std::size_t>(all.size(), m_range.span() + 1)};
}

void Gallery::setRange(SeedRange range)
{
    if (std::exchange(m_range, range) != range)
        startSearch();
}

void Gallery::setQuery(const SeedQuery& query)
{
    m_query = query;
    emit queryChanged();
}

void Gallery::showOnlyFavourites(bool isOnly)
{
    m_showsOnlyFavourites = isOnly;
    emit queryChanged();
}

bool Gallery::matches(const SeedResult& result) const
{
    return m_query.matches(result) &&
           (!m_showsOnlyFavourites || isFavourite(result.candidate.seed));
}

qsizetype Gallery::leadingMetric() const
{
    return m_query.sortMetric ? *m_query.sortMetric
                              : requireMetric(m_metrics, m_hasRoutes ? "path_length" : "walkable");
}

bool Gallery::isFavourite(quint64 seed) const
{
    return std::ranges::binary_search(level().generation.favouriteSeeds, seed);
}

void Gallery::toggleFavourite(quint64 seed)
{
    const QString label = isFavourite(seed) ? Tr::tr("Unstar seed %1") : Tr::tr("Star seed %1");
    m_context.workspace.edit(label.arg(seed), [seed](Level& edited) {
        if (!edited.generation.favouriteSeeds.removeOne(seed))
            edited.generation.favouriteSeeds.append(seed);
        std::ranges::sort(edited.generation.favouriteSeeds);
    });
}

bool Gallery::isInUse(const Candidate& candidate) const
{
    const Recipe& recipe = level().recipe;
    return candidate.seed == recipe.seed && candidate.appliedTo(recipe) == recipe;
}

void Gallery::adopt(const SeedResult& result)
{
    // The card in use shows the current level, and another run might give a different result.
    if (result.verdict == SeedVerdict::NotGenerated ||
        (isInUse(result.candidate) && !m_context.regenerator.isBusy()))
        return;
    Regenerator::Plan plan = m_context.regenerator.plan();
    plan.size = level().size;
    plan.recipe = result.candidate.appliedTo(level().recipe);
    m_context.regenerator.run(Tr::tr("Use seed %1").arg(result.candidate.seed), plan);
}

} // namespace mapwright
