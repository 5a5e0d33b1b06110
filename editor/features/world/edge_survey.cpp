#include "editor/features/world/edge_survey.h"

#include "core/model/terrain_support.h"

namespace mapwright {

EdgeSurvey::EdgeSurvey()
    : m_job([this](const auto& outcome) {
          m_result = outcome.result;
          m_crossings.clear();
          emit changed();
      })
{
}

void EdgeSurvey::request(const Project& project)
{
    m_job.start([project, known = m_result](const StopToken& stop) {
        Result result{project};
        const bool isKnownValid = known.definitions == result.definitions;
        for (const Level& level : project.levels) {
            stop.check();
            const auto old = known.levels.constFind(level.id);
            if (isKnownValid && old != known.levels.cend() && old->level == level)
                result.levels.insert(level.id, *old);
            else if (supportsTerrain(level))
                result.levels.insert(level.id, {level, openEdgesOf(result.definitions, level)});
        }
        return result;
    });
}

std::optional<QList<QRect>> EdgeSurvey::crossingsAt(const Project& project,
                                                    const Border& border) const
{
    const auto here = m_result.levels.constFind(border.level);
    const auto there = m_result.levels.constFind(border.neighbour);
    if (here == m_result.levels.cend() || there == m_result.levels.cend())
        return std::nullopt;
    const auto [entry, isNew] = m_crossings.try_emplace(
        {border.level, border.side, border.neighbour, border.neighbourSide, border.offset});
    if (isNew)
        entry->second = crossingsOf(project, border, here->edges, there->edges);
    return entry->second;
}

} // namespace mapwright
