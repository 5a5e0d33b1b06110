#include "core/edit/vacated_cells.h"

#include "core/base/lookup.h"
#include "core/grid/shapes.h"

namespace mapwright {

namespace {

Cell commonestAround(const TerrainLayer& terrain, const QRegion& cells)
{
    QRegion ring;
    for (const QPoint step : sideSteps)
        ring += cells.translated(step);
    QHash<std::pair<TerrainId, TerrainId>, int> counts;
    Cell commonest;
    int most = 0;
    forEachCell((ring - cells) & terrain.base.bounds(), [&](QPoint at) {
        if (const Cell cell = terrain.at(at); ++counts[{cell.ground, cell.feature}] > most) {
            ++most;
            commonest = cell;
        }
    });
    return commonest;
}

} // namespace

void refillVacated(const Level& before, Level& level, const QRegion& cells)
{
    constexpr qint64 maxRecordedCells = qint64{256} * 256;
    const auto* shown = before.content<TerrainLayer>(before.baseLayers.terrain);
    RunRecord* run = findBy(level.generation.history.runs, &RunRecord::seed, level.recipe.seed);
    if (!shown || !run || run->stages.isEmpty() || level.fill)
        return;
    const QRegion vacated = cells & level.bounds();
    bool isOnlyPaint = true;
    qint64 count = 0;
    forEachCell(vacated, [&](QPoint at) {
        ++count;
        isOnlyPaint = isOnlyPaint && before.locks.at(at) == 0 &&
                      (shown->paint.at(at) != Cell::untouched() || shown->base.at(at).isEmpty());
    });
    if (!isOnlyPaint && count > maxRecordedCells)
        return;

    TerrainLayer& terrain = level.baseTerrain();
    const Cell filling = isOnlyPaint ? Cell() : commonestAround(*shown, vacated);
    Patch patch;
    forEachCell(vacated, [&](QPoint at) {
        terrain.paint.set(at, Cell::untouched());
        // The base of a locked cell need not be what the recipe gives.
        if (!isOnlyPaint && (terrain.base.at(at) != filling || before.locks.at(at) != 0)) {
            terrain.base.set(at, filling);
            patch.cells.append({at, filling});
        }
    });
    if (!patch.isEmpty())
        run->stages.last().adjustments.append(patch);
}

} // namespace mapwright
