#include "core/themes/art_warnings.h"

#include "core/analysis/stray_shapes.h"
#include "core/themes/misleading_art.h"

namespace mapwright {

void addArtWarnings(Report& report, const Project& project, const Level& level)
{
    if (!report.navGrid)
        return;
    for (const MisleadingArt& art :
         findMisleadingArt(project, level) + findHiddenTerrain(project.legend, level)) {
        addWarning(report, level,
                   {.kind = art.blocks ? ProblemKind::HiddenObstacle : ProblemKind::FalseObstacle,
                    .message = art.message(),
                    .cell = art.cells.first()});
    }
    for (const StrayShape& shape : findStrayShapes(project, level))
        addWarning(report, level,
                   {.kind = ProblemKind::StrayShape, .message = shape.message, .cell = shape.cell});
}

} // namespace mapwright
