#pragma once

#include "core/generate/recipe_runner.h"

namespace mapwright {

/// What each stage of the last run gave, so that the next run can begin at the first stage whose
/// input differs. The stages are the recipe's steps and then its rerolls. It is a cheap value.
class MAPWRIGHT_EXPORT RunMemo {
public:
    /// Takes up the input of a new run, and forgets the results that do not hold for it.
    /// `locked` is the base that the run starts from.
    void begin(const Project& project, const Level& level, const Base& locked,
               const GeneratorRegistry& generators, bool wantsFrames);

    /// The base after each stage, as far as it is known.
    const QList<Base>& results() const { return m_results; }
    void append(const Base& result) { m_results.append(result); }

private:
    Legend m_legend;
    QList<Prefab> m_prefabs;
    Recipe m_recipe;
    Grid<quint8> m_locks;
    Base m_locked;
    /// The level's terrain and object layers, without the base.
    std::vector<Layer::Content> m_paint;
    bool m_hasFrames = false;
    QList<Base> m_results;
};

} // namespace mapwright
