#include "core/generate/run_cache.h"

namespace mapwright {

void RunCache::begin(const Project& project, const Level& level, bool wantsFrames)
{
    const Settings settings{project.legend,       project.prefabs,  level.recipe.seed,
                            level.rules.movement, level.rules.goal, wantsFrames,
                            project.tilesets,     level.tileSize};
    // A reroll depends on all steps, and so does a shaping step in a locked terrain layer.
    const bool isTerrainLocked = level.placedLayer(level.baseLayers.terrain).locked;
    if (settings != m_settings || (isTerrainLocked && level.recipe.steps != m_steps))
        m_results.clear();
    else if (level.recipe.steps != m_steps)
        m_results = m_results.mid(0, std::min(m_steps.size(), level.recipe.steps.size()));
    m_settings = settings;
    m_steps = level.recipe.steps;
}

const Base* RunCache::find(qsizetype stage, const Input& input) const
{
    return stage < m_results.size() && m_results[stage].first == input ? &m_results[stage].second
                                                                       : nullptr;
}

void RunCache::put(qsizetype stage, const Input& input, const Base& result)
{
    m_results = m_results.mid(0, stage);
    m_results.append({input, result});
}

} // namespace mapwright
