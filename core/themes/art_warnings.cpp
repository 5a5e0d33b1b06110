#include "core/themes/art_warnings.h"

#include "core/analysis/stray_shapes.h"
#include "core/autotile/wang_tiler.h"
#include "core/movement/level_change.h"
#include "core/movement/nav_grid.h"
#include "core/themes/misleading_art.h"

namespace mapwright {

struct ArtChecker::State {
    Definitions definitions;
    QList<Theme> themes;
    Level level;
    Grid<quint8> traits;
    QList<MisleadingArt> misleading{};
    QList<MisleadingArt> hidden{};
    StrayShapeNotes strayShapes{};
};

void addArtWarnings(Report& report, const Project& project, const Level& level)
{
    ArtChecker().addWarnings(report, project, level);
}

void ArtChecker::addWarnings(Report& report, const Project& project, const Level& level)
{
    if (!report.navGrid)
        return;
    const auto next =
        std::make_shared<State>(State{project, project.themes, level, report.navGrid->traits()});
    QRegion changed = level.bounds();
    // In side view, the traits do not say where a shape is stray.
    const bool isAlike = m_state && !report.navGrid->isSideView() &&
                         m_state->definitions == next->definitions &&
                         m_state->themes == next->themes;
    if (const std::optional<LevelChange> change =
            isAlike ? LevelChange::between(project, m_state->level, level) : std::nullopt) {
        changed = change->cellsWithin(WangTiler::cornerReach + 1, level.bounds());
        for (const QRect& rect : next->traits.differences(m_state->traits))
            changed += rect;
        next->misleading = m_state->misleading;
        next->hidden = m_state->hidden;
        next->strayShapes = m_state->strayShapes;
    }
    next->misleading = findMisleadingArt(project, level, changed, next->misleading);
    next->hidden = findHiddenTerrain(project.legend, level, changed, next->hidden);
    const QList<StrayShape> strays =
        findStrayShapes(project, level, report.navGrid.get(), changed, next->strayShapes);
    m_state = next;

    for (const MisleadingArt& art : next->misleading + next->hidden) {
        addWarning(report, level,
                   {.kind = art.blocks ? ProblemKind::HiddenObstacle : ProblemKind::FalseObstacle,
                    .message = art.message(),
                    .cell = art.cells.first()});
    }
    for (const StrayShape& shape : strays)
        addWarning(report, level,
                   {.kind = ProblemKind::StrayShape, .message = shape.message, .cell = shape.cell});
}

} // namespace mapwright
