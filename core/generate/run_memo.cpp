#include "core/generate/run_memo.h"

namespace mapwright {

namespace {

std::vector<Layer::Content> paintOf(Level level)
{
    adoptBase(level, {Grid<Cell>(level.size)});
    std::vector<Layer::Content> paint;
    forEachLayer(std::as_const(level.layers), [&](const Layer& layer) {
        const auto* objects = layer.as<ObjectLayer>();
        // A run may add an empty layer for its objects.
        if (layer.as<TerrainLayer>() || (objects && *objects != ObjectLayer()))
            paint.push_back(layer.content);
    });
    return paint;
}

template <typename List>
qsizetype commonLength(const List& a, const List& b)
{
    return std::ranges::mismatch(a, b).in1 - a.begin();
}

} // namespace

void RunMemo::begin(const Project& project, const Level& level, const Base& locked,
                    const GeneratorRegistry& generators, bool wantsFrames)
{
    const Recipe& recipe = level.recipe;
    qsizetype valid = commonLength(recipe.steps, m_recipe.steps);
    if (recipe.steps == m_recipe.steps)
        valid += commonLength(recipe.rerolls, m_recipe.rerolls);

    std::vector<Layer::Content> paint = paintOf(level);
    if (paint != m_paint) {
        const auto seesPaint = std::ranges::find_if(recipe.steps, [&](const Step& step) {
            const GeneratorRegistry::Entry* entry = generators.find(step.generator);
            return step.enabled && entry && entry->info.kind == GeneratorInfo::Kind::Finishing;
        });
        valid = std::min<qsizetype>(valid, seesPaint - recipe.steps.begin());
    }
    if (recipe.seed != m_recipe.seed || wantsFrames != m_hasFrames || level.locks != m_locks ||
        locked.cells != m_locked.cells || locked.objects != m_locked.objects ||
        project.legend != m_legend || project.prefabs != m_prefabs)
        valid = 0;

    m_results = m_results.mid(0, valid);
    m_legend = project.legend;
    m_prefabs = project.prefabs;
    m_recipe = recipe;
    m_locks = level.locks;
    m_locked = locked;
    m_paint = std::move(paint);
    m_hasFrames = wantsFrames;
}

} // namespace mapwright
